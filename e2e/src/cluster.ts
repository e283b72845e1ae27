/** The sandbox, as a person reaches it: through npm and kubectl. */
import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { Backup, Database, User } from '@howdah/api';
import { current, statusFaults } from '@howdah/conditions';
import { ConfigMap, connect, PersistentVolumeClaim, Pod, Secret, Service } from '@howdah/kube';
import { findSandbox } from '@howdah/sandbox';

export const SANDBOX = process.env.HOWDAH_E2E_SANDBOX ?? 'e2e';
export const VERSION = JSON.parse(readFileSync('package.json', 'utf8')).version;
export const IMAGE = `localhost/howdah/postgres-18:${VERSION}`;
export const sandbox = findSandbox(SANDBOX);
const env = { ...process.env, HOWDAH_SANDBOX: SANDBOX, KUBECACHEDIR: `${sandbox.folder}/kubectl-cache` };
/** With what `npm start` tells a person to export, so that no test can reach the machine's own cluster. */
const exported = { ...env, KUBECONFIG: sandbox.kubeconfig, PATH: `${dirname(sandbox.kubectl)}:${process.env.PATH}` };

const KINDS = {
  pgdb: Database,
  pguser: User,
  pgbackup: Backup,
  configmap: ConfigMap,
  pod: Pod,
  pvc: PersistentVolumeClaim,
  secret: Secret,
  service: Service,
};
let connection;
const kube = () => (connection ??= connect({ userAgent: 'e2e', kubeconfig: sandbox.kubeconfig }));

export async function npm(...args) {
  const [code] = await once(
    spawn('npm', ['--silent', ...args], { env, stdio: ['ignore', 'inherit', 'inherit'] }),
    'exit',
  );
  if (code !== 0) throw new Error(`npm ${args.join(' ')} exited with ${code}`);
}

/** Resolves to the standard output, and rejects with the standard error. */
export async function command(program, args, input = '', variables = {}) {
  const child = spawn(program, args, { env: { ...exported, ...variables } });
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(stderr.trim() || stdout.trim() || `${program} exited with ${code}`);
  return stdout.trim();
}

export function kubectl(args, input) {
  // It ends too soon to gain from collecting garbage, which would be a quarter of its work.
  return command(sandbox.kubectl, args, input, { GOGC: '1000' });
}

/** Calls `check` until it stops throwing, and returns what it returned. */
export async function eventually(check, timeoutMs = 480_000) {
  for (const began = Date.now(); ; await setTimeout(Math.min(2000, 300 + (Date.now() - began) / 10))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > began + timeoutMs) throw error;
    }
  }
}

/** Every request that changes something, from the API server's audit log. */
export function auditedWrites() {
  const lines = readFileSync(sandbox.auditLog, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line)).filter(({ objectRef }) => objectRef);
}

export const accountOf = (controller) => `system:serviceaccount:howdah-system:${controller}-controller`;

const manifest = (kind) => (name, spec) => ({ apiVersion: 'howdah.dev/v1alpha1', kind, metadata: { name }, spec });
export const database = manifest('Database');
export const user = (name, of, spec) => manifest('User')(name, { databaseRef: { name: of }, ...spec });
export const backup = (name, of, spec) => manifest('Backup')(name, { databaseRef: { name: of }, ...spec });

/** A pod that passes the `restricted` level, by default of the PostgreSQL image. */
export function pod(name, container, spec) {
  const securityContext = { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name },
    spec: {
      containers: [{ name, image: IMAGE, securityContext, ...container }],
      securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
      ...spec,
    },
  };
}

/** A namespace that enforces the `restricted` Pod Security level. */
export class Namespace {
  constructor(name) {
    this.name = name;
  }

  async create() {
    const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
    await this.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: this.name, labels } });
    await eventually(() => this.kubectl(['get', 'serviceaccount/default']));
  }

  /** Waits until it is gone, which shows that no finalizer hangs. */
  async remove() {
    await kubectl(['delete', 'namespace', this.name, '--wait=false']);
    await eventually(async () => assert.equal(await this.kubectl(['get', 'pods', '--output=name']), ''));
    // Kubernetes would otherwise look again only after half of the pods' grace period. It may be gone already.
    await kubectl(['annotate', 'namespace', this.name, 'emptied=true']).catch(() => undefined);
    await kubectl(['wait', '--for=delete', `namespace/${this.name}`, '--timeout=300s']);
  }

  kubectl(args, input) {
    return kubectl([`--namespace=${this.name}`, ...args], input);
  }

  apply(...items) {
    return this.kubectl(['apply', '--filename=-'], JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  }

  patch(object, patch) {
    return this.kubectl(['patch', object, '--type=merge', `--patch=${JSON.stringify(patch)}`]);
  }

  async get(...what) {
    // Waiting is most of what the tests do, and starting kubectl for each look would take a core.
    const [type, name] = what[0].split('/');
    const found =
      what.length === 1 && name && KINDS[type] && (await kube().get(KINDS[type], { namespace: this.name, name }));
    if (found) return found;
    return JSON.parse(await this.kubectl(['get', ...what, '--output=json']));
  }

  async secret(name) {
    const { data } = await this.get(`secret/${name}`);
    return Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]),
    );
  }

  /** Waits until `Ready` has this reason for the object's present spec. Returns the object, with that message. */
  async until(object, reason = 'Ready') {
    const found = await eventually(async () => {
      const found = await this.get(object);
      const ready = current(found, 'Ready');
      if (ready?.reason !== reason) throw new Error(`${object} is not ${reason}: ${JSON.stringify(ready)}`);
      return { ...found, message: ready.message };
    });
    const faults = statusFaults(found);
    if (faults.length > 0) throw new Error(`${object}: ${faults.join('; ')}`);
    return found;
  }

  /** Runs SQL as the superuser, inside the primary's pod. */
  async admin(name, sql, logical = 'postgres') {
    const labels = { 'howdah.dev/database': name, 'howdah.dev/role': 'primary' };
    const { items } = await kube().list(Pod, { namespace: this.name, labels });
    assert.equal(items.length, 1, `${name} has ${items.length} primaries`);
    const primary = items[0].metadata.name;
    return this.kubectl(
      ['exec', '--stdin', primary, '--container=postgres', '--', 'psql', ...PSQL, `--dbname=${logical}`],
      sql,
    );
  }

  /** Starts the pod that `psql` runs in. It stands for an application, and can mount one binding Secret. */
  startClient(secretName) {
    return this.startPod(
      'client',
      { args: ['sleep', 'infinity'], volumeMounts: secretName && [{ name: 'binding', mountPath: '/binding' }] },
      { volumes: secretName && [{ name: 'binding', secret: { secretName } }] },
    );
  }

  async startPod(name, container, spec) {
    await this.apply(pod(name, container, spec));
    await this.kubectl(['wait', '--for=condition=Ready', `pod/${name}`, '--timeout=120s']);
  }

  /** Takes up room in a pod's volume, with files named `tmp.*`, until that share of it is used. */
  fill(target, folder, percent) {
    const script = `read -r used left < <(df -B1 --output=used,avail ${folder} | tail -1)
      fallocate --length $(((used + left) * ${percent} / 100 - used)) "$(mktemp -p ${folder})"`;
    return this.kubectl(['exec', target, '--', 'bash', '-c', script]);
  }

  psql(uri, sql) {
    return this.kubectl(['exec', '--stdin', 'client', '--', 'env', 'PGCONNECT_TIMEOUT=15', 'psql', ...PSQL, uri], sql);
  }

  /** Runs SQL as a User, with nothing but its Secret's `uri`. */
  async as(secretName, sql) {
    return this.psql((await this.secret(secretName)).uri, sql);
  }
}

const PSQL = ['--quiet', '--no-align', '--tuples-only', '--set=ON_ERROR_STOP=1'];
