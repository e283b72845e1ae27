import { Backup, Database, GROUP, Label } from '@howdah/api';
import { defineApp, defineController, statusOf, watch, type Controller, type StatusView } from '@howdah/controller';
import { Job, type KubeObject } from '@howdah/kube';
import { anyOf, changed, conditionChanged, deletionStarted } from '@howdah/predicates';
import { pods, type DataPlane } from './data-plane.ts';
import { DrillPods } from './drill.ts';
import { BackupPods } from './job-state.ts';
import { finalize, reconcile, traceOf } from './reconcile.ts';
import { takeAutomaticBackups } from './automatic.ts';

export type { DataPlane };

const byLabel = ({ metadata }: KubeObject): string | undefined => metadata.labels?.[Label.backup];

export function controllers(plane: DataPlane): Controller[] {
  return [
    defineController<Backup>({
      name: 'backup',
      for: Backup,
      owns: [Job, Backup],
      watches: [
        watch(statusOf(Database), {
          namedBy: (backup) => [backup.spec.databaseRef],
          when: anyOf<StatusView<Database>>(
            conditionChanged('Archiving'),
            conditionChanged('SecondArchiving'),
            conditionChanged('BackupAdmitted'),
            changed(({ status }) => [
              status?.operation,
              status?.image,
              status?.agent?.image,
              status?.archive?.id,
              status?.archive?.full,
              status?.archive?.oldestBackupId,
              status?.secondArchive?.id,
              status?.secondArchive?.oldestBackupId,
            ]),
            deletionStarted,
          ),
        }),
        watch(BackupPods, { belongsTo: byLabel, may: ['patch'] }),
        watch(DrillPods, { belongsTo: byLabel, may: ['patch'] }),
      ],
      reconcile: (backup, ctx) => reconcile(backup, ctx, plane),
      finalize,
      traceOf,
    }),

    // Reads a Database's conditions and writes nothing to it: its only output is new Backups.
    defineController<StatusView<Database>>({
      name: 'automatic-backup',
      for: statusOf(Database),
      when: anyOf<StatusView<Database>>(
        ...['Archiving', 'Recoverable', 'SecondArchiving', 'SecondRecoverable', 'BackupWanted'].map(conditionChanged),
        changed(({ status }) =>
          [status?.archive, status?.secondArchive].map((archive) => [
            archive?.id,
            archive?.firstWal,
            archive?.retention,
            archive?.lastBackup,
          ]),
        ),
      ),
      watches: [watch(Backup, { belongsTo: ({ spec }) => spec.databaseRef.name, may: ['create', 'delete'] })],
      reconcile: takeAutomaticBackups,
    }),
  ];
}

export const app = defineApp({
  name: 'backup-controller',
  group: GROUP,
  settings: {},
  controllers: () => controllers(pods),
});
