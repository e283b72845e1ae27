import { Database, GROUP, User } from '@howdah/api';
import {
  defineApp,
  defineController,
  metadataOf,
  statusOf,
  watch,
  type Controller,
  type StatusView,
} from '@howdah/controller';
import { keyOf, Secret } from '@howdah/kube';
import { anyOf, changed, conditionChanged, deletionStarted } from '@howdah/predicates';
import type { DataPlane } from './data-plane.ts';
import { finalize } from './finalize.ts';
import { endOrphanedLogins } from './orphans.ts';
import { postgres } from './postgres/role-store.ts';
import { besideDatabase } from './primary.ts';
import { reconcile } from './reconcile.ts';

export type * from './data-plane.ts';

const databaseChanged = anyOf<StatusView<Database>>(
  conditionChanged('Writable'),
  conditionChanged('Standby'),
  changed(({ status }) => [
    status?.lineage,
    status?.timeline,
    status?.databases,
    status?.endpoint,
    status?.allowedNamespaces,
    status?.enableSuperuserAccess,
  ]),
  deletionStarted,
);

export function controllers(plane: DataPlane): Controller[] {
  return [
    defineController<User>({
      name: 'user',
      for: User,
      owns: [Secret],
      watches: [
        watch(statusOf(Database), { namedBy: (user) => [besideDatabase(user)], when: databaseChanged }),
        // A role mostly has its User's name. Any other is found by looking again.
        watch(User, {
          namedBy: ({ spec }) => spec.inRoles?.map((name) => ({ name })) ?? [],
          when: anyOf(conditionChanged('Ready')),
        }),
        // Only the metadata of other people's Secrets is cached. The one that a User names is read when needed.
        watch(metadataOf(Secret), {
          namedBy: (user) => [
            ...(user.spec.passwordFrom ? [{ name: user.spec.passwordFrom.name }] : []),
            ...(user.status?.adminSecretName ? [besideDatabase(user, user.status.adminSecretName)] : []),
          ],
        }),
      ],
      concurrencyGroup: { of: (user) => keyOf(besideDatabase(user)), limit: 4 },
      reconcile: (user, ctx) => reconcile(user, ctx, plane),
      finalize: (user, ctx) => finalize(user, ctx, plane),
    }),
    defineController<StatusView<Database>>({
      name: 'orphans',
      for: statusOf(Database),
      when: databaseChanged,
      watches: [
        // Only the removal of a User that has had a role calls for a pass.
        watch(User, {
          belongsTo: (user) => (user.status?.roleName ? besideDatabase(user) : undefined),
          when: () => false,
        }),
        watch(metadataOf(Secret), {}),
      ],
      reconcile: (database, ctx) => endOrphanedLogins(database, ctx, plane),
    }),
  ];
}

export const app = defineApp({
  name: 'user-controller',
  group: GROUP,
  settings: {},
  controllers: () => controllers(postgres),
});
