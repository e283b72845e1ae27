/** The part of the suite benchmark that needs the cluster's network. It prints its timings, in seconds, as JSON. */
import { setTimeout } from 'node:timers/promises';
import { Database, User } from '@howdah/api';
import { isTrue } from '@howdah/conditions';
import { connect, decodeSecret, Secret } from '@howdah/kube';
import { Client } from 'pg';

const rounds = Number(process.argv[2]);
const namespace = 'default';
const writing = { fieldManager: 'bench' };
await using kube = connect({ userAgent: 'bench' });

async function until<T>(everyMs: number, look: () => Promise<T | false | undefined>): Promise<T> {
  for (const deadline = Date.now() + 300_000; Date.now() < deadline;) {
    const found = await look();
    if (found) return found;
    await setTimeout(everyMs);
  }
  throw new Error('Gave up after five minutes.');
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** The sample's own spec: three instances and an archive. */
const sample = await until(100, () => kube.get(Database, { namespace, name: 'shop' }));
const databases: number[] = [];
for (let round = 0; round < rounds; round++) {
  const ref = { namespace, name: `timed-${round}` };
  databases.push(
    await seconds(async () => {
      await kube.create(Database, { metadata: ref, spec: { ...sample.spec, deletionPolicy: 'Delete' } }, writing);
      await until(100, async () => isTrue(await kube.get(Database, ref), 'Ready'));
    }),
  );
  await until(500, async () => isTrue(await kube.get(Database, ref), 'Recoverable'));
  await kube.delete(Database, ref);
  await until(500, async () => !(await kube.get(Database, ref)));
}

const logins: number[] = [];
for (let round = 0; round < rounds * 3; round++) {
  const ref = { namespace, name: `timed-${round}` };
  const access = (['Owner', 'ReadWrite', 'ReadOnly'] as const)[round % 3] ?? 'Owner';
  logins.push(
    await seconds(async () => {
      await kube.create(
        User,
        { metadata: ref, spec: { databaseRef: { name: 'shop' }, grants: [{ database: 'app', access }] } },
        writing,
      );
      const {
        host,
        database,
        username: user,
        password,
        'ca.crt': ca,
      } = decodeSecret(await until(10, () => kube.get(Secret, ref)));
      const client = new Client({ host, database, user, password, ssl: { ca } });
      await client.connect();
      await client.end();
    }),
  );
}

// Memory is read when this ends, and is meant to be that of a controller which has had nothing to do for a minute.
await setTimeout(60_000);
console.log(JSON.stringify({ databases, logins }));
