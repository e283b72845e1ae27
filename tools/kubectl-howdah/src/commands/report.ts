import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { Label } from '@howdah/api';
import type { Pod } from '@howdah/kube';
import { packTar } from 'modern-tar';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import type { Invocation } from '../cli/invocation.ts';
import { diagnose } from '../doctor/diagnose.ts';
import { Exit, Failure } from '../exit.ts';
import { findControllers } from '../facts/controllers.ts';
import { gatherEvidence, checkLiveness } from '../facts/evidence.ts';
import type { Evidence } from '../facts/facts.ts';
import { gatherFacts, takeSnapshot } from '../facts/gather.ts';
import { PartialReader, unseenLines } from '../facts/unseen.ts';
import { parseJson } from '../json.ts';
import type { Kubectl } from '../kubectl.ts';
import { list, listMany, notFound } from '../objects.ts';
import { overviewOf } from '../overview.ts';
import { containersOf } from '../pods.ts';
import { Redactor, valuesIn } from '../report/redact.ts';
import { counted, print } from '../text.ts';

const LOG_LINES = 2000;
const LOG_TIMEOUT_MS = 60_000;

export async function run({ kubectl, names: [name = ''], flags }: Invocation): Promise<number> {
  const snapshot = await takeSnapshot(kubectl, ['Event']);
  const facts = await gatherFacts(kubectl, snapshot, name);
  const { database, namespace } = facts;
  if (!database) throw notFound('Database', name, namespace);
  const controllers = await findControllers(kubectl, namespace);
  const gathered = await gatherEvidence(kubectl, facts, await checkLiveness(kubectl, snapshot, controllers, {}));

  const reader = new PartialReader(gathered.unseen);
  const [secrets, children, versions] = await Promise.all([
    reader.read('Secrets, and so no logs, which could not be checked against them', list(kubectl, 'Secret')),
    reader.read(
      'Services and ConfigMaps',
      listMany(kubectl, ['Service', 'ConfigMap'], [`--selector=${Label.database}=${name}`]),
    ),
    reader.read('Versions', kubectl.run(['version', '--output=json'])),
  ]);
  const redactor = new Redactor(valuesIn(secrets ?? []));
  const withLogs = secrets !== undefined && flags.logs !== false;
  const evidence = withLogs ? gathered : { ...gathered, logs: {} };
  const logs = withLogs ? await readLogs(kubectl, evidence, reader) : [];

  const { users, backups, pods, claims, workloads, events, live } = evidence;
  const data = {
    about: {
      plugin: manifest.version,
      time: new Date(facts.now).toISOString(),
      kubernetes: parseJson(z.unknown(), versions ?? ''),
      unseen: reader.unseen,
    },
    status: overviewOf(facts, database),
    doctor: diagnose(evidence),
    ...{ database, users, backups, pods, claims, workloads, children, events, live },
    controllers: [...controllers.deployments, ...controllers.pods],
  };
  const files = [
    ...Object.entries(data).flatMap(([file, value]) =>
      value ? { file: `${file}.json`, text: `${JSON.stringify(redactor.data(value), undefined, 2)}\n` } : [],
    ),
    ...logs.map(({ file, text }) => ({ file, text: redactor.log(text) })),
  ];

  const folder = `howdah-${name}-${new Date(facts.now).toISOString().replaceAll(/\D/g, '').slice(0, 14)}`;
  const path = flags.file ?? `${folder}.tar.gz`;
  const entries = files.map(({ file, text }) => ({
    header: { name: `${folder}/${file}`, size: Buffer.byteLength(text) },
    body: text,
  }));
  await writeFile(path, gzipSync(await packTar(entries)), { flag: 'wx', mode: 0o600 }).catch((error: unknown) => {
    throw new Failure(
      'failed',
      `Cannot write a new file ${path}: ${error instanceof Error ? error.message : String(error)}`,
    );
  });
  print(
    [
      `Wrote ${path}, with ${counted(files.length, 'file')}. Read it before you share it.`,
      ...unseenLines(reader.unseen),
    ].join('\n'),
  );
  return Exit.ok;
}

async function readLogs(
  kubectl: Kubectl,
  evidence: Evidence,
  reader: PartialReader,
): Promise<{ file: string; text: string }[]> {
  const { name, namespace, pods = [], users = [], backups = [], controllers } = evidence;
  // A controller also logs of other teams' objects, which are not this user's to share.
  const objects = [{ metadata: { name, namespace } }, ...users, ...backups].map(
    ({ metadata }) => `"object":"${metadata.namespace ?? ''}/${metadata.name}"`,
  );
  const isOurs = (line: string): boolean =>
    !line.includes('"object":') || objects.some((object) => line.includes(object));

  async function logsOf(pod: Pod): Promise<{ file: string; text: string }[]> {
    const runs = containersOf(pod).flatMap(({ name, state, lastState }) => [
      ...(state?.waiting ? [] : [{ container: name, previous: false }]),
      ...(lastState?.terminated ? [{ container: name, previous: true }] : []),
    ]);
    const read = runs.map(async ({ container, previous }) => {
      const file = `logs/${pod.metadata.name}/${container}${previous ? '.previous' : ''}.log`;
      const args = [
        'logs',
        pod.metadata.name,
        `--container=${container}`,
        `--tail=${LOG_LINES}`,
        `--previous=${String(previous)}`,
      ];
      const reading = kubectl
        .in(pod.metadata.namespace ?? '')
        .run(args, { signal: AbortSignal.timeout(LOG_TIMEOUT_MS) });
      const text = await reader.read(`Logs of ${pod.metadata.name}`, reading);
      return text
        ? [{ file, text: controllers.pods.includes(pod) ? text.split('\n').filter(isOurs).join('\n') : text }]
        : [];
    });
    return (await Promise.all(read)).flat();
  }

  const logs = [];
  for (const pod of [...pods, ...controllers.pods]) logs.push(...(await logsOf(pod)));
  return logs;
}
