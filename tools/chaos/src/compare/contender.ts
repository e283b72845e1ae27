/** What the comparison must know of an operator. Another's is a JSON file of this shape. */
import { readFile } from 'node:fs/promises';
import { Annotation, Label } from '@howdah/api';
import { checkoutPath, kubectl, loadEarlierRelease, loadPostgres, type Sandbox } from '@howdah/sandbox';
import { z } from 'zod';

const RELEASES: Partial<Record<string, string>> = { '0.1.0': '63e0016' };

/** Arguments for kubectl. `{now}` stands for the time, and `{replica}` for the name of a replica's pod. */
const Kubectl = z.array(z.string());

const Contender = z.strictObject({
  title: z.string(),
  /** The manifests of the operator. The nodes must have its images. */
  install: z.string(),
  /** Its namespace, in which every pod counts as a controller. */
  namespace: z.string(),
  /** The manifests of three instances with one synchronous replica, and a role that owns the logical database `app`. */
  database: z.string(),
  /** It waits until they are ready. */
  ready: Kubectl,
  /** The primary's Service, and the Secret with that role's `username` and `password`. */
  service: z.string(),
  secret: z.string(),
  /** The Secret whose `ca.crt` vouches for the server. */
  caSecret: z.string(),
  /** Selectors of pods. */
  instances: z.string(),
  primary: z.string(),
  switchover: Kubectl,
  restart: Kubectl,
});
export type Contender = z.infer<typeof Contender>;

/** `name` is `this`, an earlier release of Howdah or a file. */
export async function loadContender(sandbox: Sandbox, name: string): Promise<Contender> {
  const commit = RELEASES[name];
  if (commit) return howdah(`Howdah ${name}`, await loadEarlierRelease(sandbox, commit));
  if (name !== 'this') return Contender.parse(JSON.parse(await readFile(name, 'utf8')));
  await loadPostgres(sandbox, 17);
  return howdah('This checkout', await kubectl(sandbox, 'kustomize', checkoutPath('config/default')));
}

function howdah(title: string, install: string): Contender {
  const apiVersion = 'howdah.dev/v1alpha1';
  const database = {
    version: 17,
    replicas: 3,
    storage: { size: '2Gi' },
    databases: [{ name: 'app' }],
    deletionPolicy: 'Delete',
  };
  const user = { databaseRef: { name: 'db' }, grants: [{ database: 'app', access: 'Owner' }] };
  const items = [
    { apiVersion, kind: 'Database', metadata: { name: 'db' }, spec: database },
    { apiVersion, kind: 'User', metadata: { name: 'app' }, spec: user },
  ];
  const annotate = ['annotate', '--overwrite', 'pgdb/db'];
  return {
    title,
    install,
    namespace: 'howdah-system',
    database: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
    ready: ['wait', '--for=condition=Ready', 'pgdb/db', 'pguser/app'],
    service: 'db-rw',
    secret: 'app',
    caSecret: 'app',
    instances: `${Label.database}=db,app.kubernetes.io/component=instance`,
    primary: `${Label.database}=db,${Label.role}=primary`,
    switchover: [...annotate, `${Annotation.switchoverRequestedAt}={now}`],
    restart: [...annotate, `${Annotation.restartRequestedAt}={now}`],
  };
}
