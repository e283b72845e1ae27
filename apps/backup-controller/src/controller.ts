import { Backup, Database, GROUP, Label } from '@howdah/api';
import { defineApp, defineController, statusOf, watch, type Controller, type StatusView } from '@howdah/controller';
import { Job } from '@howdah/kube';
import { anyOf, changed, conditionChanged, deletionStarted } from '@howdah/predicates';
import { BackupPods } from './job-state.ts';
import { finalize, reconcile } from './reconcile.ts';
import { takeUnaskedBackups } from './unasked.ts';

export function controllers(): Controller[] {
  return [
    defineController<Backup>({
      name: 'backup',
      for: Backup,
      owns: [Job],
      watches: [
        watch(statusOf(Database), {
          namedBy: (backup) => [backup.spec.databaseRef],
          when: anyOf<StatusView<Database>>(
            conditionChanged('Archiving'),
            conditionChanged('BackupAdmitted'),
            changed(({ status }) => status?.operation),
            deletionStarted,
          ),
        }),
        watch(BackupPods, {
          belongsTo: ({ metadata }) => metadata.labels?.[Label.backup],
        }),
      ],
      reconcile,
      finalize,
    }),

    // Reads a Database's conditions and writes nothing to it: its only output is new Backups.
    defineController<StatusView<Database>>({
      name: 'unasked-backup',
      for: statusOf(Database),
      when: anyOf<StatusView<Database>>(
        ...['Archiving', 'Recoverable', 'BackupWanted'].map(conditionChanged),
        changed(({ status }) => status?.archive?.id),
      ),
      watches: [watch(Backup, { belongsTo: ({ spec }) => spec.databaseRef.name, may: ['create', 'delete'] })],
      reconcile: takeUnaskedBackups,
    }),
  ];
}

export const app = defineApp({ name: 'backup-controller', group: GROUP, settings: {}, controllers });
