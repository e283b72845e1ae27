import { decodeSecret, Secret } from '@howdah/kube';
import type { Plane } from '../postgres/plane.ts';
import { verifierOf } from '../postgres/user-port.ts';

/** An application is never handed a password before a role has had it. */
export function checkBindings({ world, verifiers }: Plane): void {
  world.server.onWriteTo(Secret, ({ after }) => {
    if (!after?.type?.startsWith('servicebinding.io/')) return;
    const { password = '' } = decodeSecret({ data: { password: after.data?.password ?? '' } });
    if (verifiers.has(verifierOf(password))) return;
    world.fail('Secrets match roles', `Secret ${after.metadata.name} has a password that does not work yet.`);
  });
}
