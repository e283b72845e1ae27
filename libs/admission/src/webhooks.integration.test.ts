import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { connect as connectTls } from 'node:tls';
import { systemClock } from '@howdah/clock';
import { rulesFor } from '@howdah/controller';
import { defineKind, toCrd } from '@howdah/crd';
import { freePort } from '@howdah/host';
import { ConfigMap, connect, decodeSecret, Secret } from '@howdah/kube';
import { certificatesIn, createAuthority, issue } from '@howdah/pki';
import { createLogger } from '@howdah/telemetry';
import { startApiServer, type ApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { bundlesIn, trustersOf } from './certificates/trusters.ts';
import { webhookManifests } from './index.ts';
import { app, OldSign, review, sign, Sign, spec } from './sign.fixture.ts';
import { listen } from './start.ts';
import { serveWebhooks } from './testing.ts';

const DAY = 24 * 3600_000;
const asUser = { fieldManager: 'user' };
const ref = (name) => ({ name, namespace: 'default' });
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const folder = mkdtempSync(join(tmpdir(), 'howdah-webhooks-'));
let server: ApiServer;

const create = (name, spec, kind = Sign) => server.kube.create(kind, { metadata: ref(name), spec }, asUser);

async function kubectl(args, ...items) {
  const { code, stdout, stderr } = await server.kubectl(
    args,
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  );
  expect(code, stderr).toBe(0);
  return { stdout, stderr };
}

beforeAll(async () => {
  server = await startApiServer();
  await server.apply(ConfigMap, { metadata: ref('banned'), data: { Rude: 'yes' } });
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

describe('the three types of hook', () => {
  const logs = [];
  let served;
  beforeAll(async () => {
    const log = createLogger('error', { write: (line) => logs.push(line) });
    served = await serveWebhooks(app, server, { settings: { COLOUR: 'blue' }, log });
  });

  test('a mutating hook fills in a field', async () => {
    expect((await create('exit', { text: 'Exit' })).spec).toEqual({ text: 'Exit', colour: 'blue' });
  });

  test('a validating hook refuses as the schema would, and can warn', async () => {
    const { stderr } = await server.kubectl(
      ['create', '-f-'],
      JSON.stringify(sign({ text: 'Rude' }, { metadata: ref('a') })),
    );
    expect(stderr.trim()).toBe('The Sign "a" is invalid: spec.text: is banned: choose another');
    const warned = await kubectl(['create', '-f-'], sign({ text: 'Stop!' }, { metadata: ref('stop') }));
    expect(warned.stderr).toMatch(/Warning: \S+ is shouting/);
  });

  test('a hook that sets the status fails the write, and only the log says why', async () => {
    await expect(create('sly', { text: 'status' })).rejects.toThrow('The webhook failed. See the log of signs.');
    expect(logs.join('')).toContain('cannot set the status');
  });

  test('an object is written and read in either version, and passes the hooks of the stored one', async () => {
    await expect(create('old', { words: 'Rude' }, OldSign)).rejects.toThrow('is banned');
    await server.apply(OldSign, { metadata: ref('old'), spec: { words: 'Way in' } });
    const old = await server.kube.get(OldSign, ref('old'));
    await server.kube.replaceStatus(OldSign, { ...old, status: { lit: true } }, asUser);
    await server.apply(OldSign, { metadata: ref('old'), spec: { words: 'Way out' } });
    expect(await server.kube.get(Sign, ref('old'))).toMatchObject({
      spec: { text: 'Way out', colour: 'blue' },
      status: { shining: true },
    });
    const { items } = await server.kube.list(OldSign);
    expect(items.map(({ spec }) => spec.words)).toEqual(['Exit', 'Way out', 'Stop!']);
  });

  test('a conversion passes on an integer that JavaScript would round', async () => {
    const manifest = JSON.stringify(sign({ text: 'Tall', serial: 0 }, { metadata: ref('tall') }));
    await server.kubectl(['create', '-f-'], manifest.replace('"serial":0', '"serial":9007199254740993'));
    const { stdout } = await kubectl(['get', 'signs.v1alpha1.example.com/tall', '-o', 'jsonpath={.spec.serial}']);
    expect(stdout).toBe('9007199254740993');
  });

  test('a field from a newer CRD survives a hook that parses the spec', async () => {
    const Newer = defineKind({ ...Sign.definition, spec: spec.extend({ font: z.string().optional() }) });
    const value = toCrd(Newer).spec.versions[0].schema;
    const patch = JSON.stringify([{ op: 'replace', path: '/spec/versions/0/schema', value }]);
    await kubectl(['patch', 'crd/signs.example.com', '--type=json', `--patch=${patch}`]);
    const made = await until(() => create('newer', { text: 'New', font: 'serif' }));
    expect(made.spec).toEqual({ text: 'New', font: 'serif', colour: 'blue' });
  });

  test('once they are stopped, objects are stored as they are', async () => {
    await served.stop();
    expect((await create('plain', { text: 'Rude' })).spec).toEqual({ text: 'Rude' });
  });
});

describe('two replicas, with only the declared permissions', () => {
  const secretRef = ref('signs-webhook-certificate');
  const stack = new AsyncDisposableStack();
  const logs = [];
  let now = Date.now() - 300 * DAY;
  // Its time of day moves only when a test says so, and its timers are short.
  const clock = { ...systemClock, now: () => now, after: (ms, action) => systemClock.after(Math.min(ms, 200), action) };
  let replicas;
  let writes = 0;

  const stored = async () => decodeSecret(await server.kube.get(Secret, secretRef));
  const published = async () => {
    const found = trustersOf(app, app.webhooks()).map(({ kind, name }) => server.kube.get(kind, { name }));
    return (await Promise.all(found)).flatMap((object) => bundlesIn(object, 'localhost'));
  };
  const issued = () => logs.filter((line) => line.includes('Issued a certificate')).length;

  /** What each replica shows to a client with the API server's bundles. It is an error if one is not trusted. */
  async function shown() {
    const certificates = new Set();
    for (const ca of new Set(await published())) {
      for (const { port } of replicas) {
        const socket = connectTls({ host: '127.0.0.1', port, servername: 'localhost', ca });
        await once(socket, 'secureConnect');
        certificates.add(socket.getPeerX509Certificate().toString());
        socket.destroy();
      }
    }
    return [...certificates];
  }

  async function spread(authorities) {
    const secret = await until(async () => {
      const secret = await stored();
      expect(certificatesIn(secret['ca.crt'])).toHaveLength(authorities);
      expect(await published()).toEqual(Array(3).fill(secret['ca.crt']));
      return secret;
    });
    return secret['tls.crt'];
  }

  const apiServerCallsThem = () =>
    until(async () => {
      const { spec } = await create(`renewal-${++writes}`, { words: 'Open' }, OldSign);
      expect(spec.words).toBe('Open');
      expect((await server.kube.get(Sign, ref(`renewal-${writes}`))).spec.colour).toBe('green');
    });

  /** Lets time pass in steps, with both replicas trusted after each, until they show the Secret's certificate. */
  async function switchOver(certificate) {
    while ((await shown()).some((shown) => shown !== certificate)) {
      now += 1000;
      await new Promise((resolve) => clock.after(200, resolve));
    }
  }

  beforeAll(async () => {
    await server.kube.delete(Secret, secretRef);
    const { namespace, cluster } = webhookManifests(app, { namespace: 'default', labels: {} }).certificateRules;
    const apiGroup = 'rbac.authorization.k8s.io';
    const grant = (kind, rules) => {
      const common = { apiVersion: `${apiGroup}/v1`, metadata: { name: 'signs' } };
      const subjects = [{ kind: 'ServiceAccount', ...ref('signs') }];
      return [
        { ...common, kind, rules },
        { ...common, kind: `${kind}Binding`, roleRef: { apiGroup, kind, name: 'signs' }, subjects },
      ];
    };
    await kubectl(
      ['create', '-f-'],
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: ref('signs') },
      ...grant('Role', namespace),
      ...grant('ClusterRole', [...cluster, ...rulesFor(app.webhooks())]),
    );
    const token = (await kubectl(['create', 'token', 'signs'])).stdout.trim();
    const kubeconfig = join(folder, 'kubeconfig');
    writeFileSync(kubeconfig, readFileSync(server.kubeconfig, 'utf8').replace(/(?<="token": ?")[^"]+/, token));
    const kube = stack.use(connect({ userAgent: 'signs', kubeconfig }));
    await expect(kube.apply(Secret, { metadata: ref('another') }, asUser)).rejects.toThrow('forbidden');

    const port = await freePort();
    const manifests = webhookManifests(app, { namespace: 'default', labels: {}, url: `https://localhost:${port}` });
    await kubectl(['delete', '--ignore-not-found', 'crd/signs.example.com']);
    await kubectl(['apply', '-f-'], manifests.crd(Sign), ...manifests.configurations);

    const host = { app, kube, clock, log: createLogger('info', { write: (line) => logs.push(line) }) };
    const start = (WEBHOOK_PORT) =>
      listen(app.webhooks(), host, { WEBHOOK_PORT, WEBHOOK_HOST: 'localhost', WEBHOOK_DRAIN_SECONDS: 0 });
    replicas = (await Promise.all([start(port), start(0)])).map((replica) => stack.use(replica));
  });
  afterAll(() => stack.disposeAsync());

  test('agree on one certificate, and are ready only once the API server has its authority', async () => {
    await until(() => expect(replicas.map((replica) => replica.whyNotReady())).toEqual([undefined, undefined]));
    expect(await shown()).toEqual([(await stored())['tls.crt']]);
    expect(issued()).toBe(1);
    await apiServerCallsThem();
  });

  test('renew it under a new authority, and are trusted at every step', async () => {
    const first = await spread(1);
    now += 300 * DAY;
    const second = await spread(2);
    expect(second).not.toBe(first);
    expect(await shown()).toEqual([first]);
    await apiServerCallsThem();

    await switchOver(second);
    now += 11 * 60_000;
    expect(await spread(1)).toBe(second);
    expect(await shown()).toEqual([second]);
    expect(issued()).toBe(2);
    await apiServerCallsThem();
  });

  test('replace a deleted Secret, and are trusted at every step', async () => {
    const before = await shown();
    await server.kube.delete(Secret, secretRef);
    const after = await spread(2);
    expect(await shown()).toEqual(before);
    await switchOver(after);
    await apiServerCallsThem();
  });

  test("put back a bundle that was removed, and leave another install's entry alone", async () => {
    const [{ kind, name }] = trustersOf(app, app.webhooks());
    const [{ clientConfig, ...entry }] = (await server.kube.get(kind, { name })).webhooks;
    const service = { name: 'signs-webhook', namespace: 'elsewhere' };
    const webhooks = [
      { ...entry, clientConfig: { url: clientConfig.url } },
      { ...entry, name: 'other.example.com', failurePolicy: 'Ignore', clientConfig: { service }, rules: [] },
    ];
    await server.kube.patch(kind, { name }, { webhooks }, asUser);
    await spread(2);
    expect((await server.kube.get(kind, { name })).webhooks[1].clientConfig.caBundle).toBeUndefined();
    expect(logs.filter((line) => line.includes('forbidden'))).toEqual([]);
  });
});

test('a process that neither leads nor has full caches serves with the files in a folder, and follows them', async () => {
  let spans = '';
  const collector = createServer((request, response) => {
    void text(request).then((body) => response.end(void (spans += body)));
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  onTestFinished(() => void collector.close());

  const [port, health, metrics] = await Promise.all([freePort(), freePort(), freePort()]);
  const flags = [`--webhook-port=${port}`, `--health-port=${health}`, `--metrics-port=${metrics}`];
  const child = spawn(process.execPath, [join(import.meta.dirname, 'sign-main.fixture.ts'), ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      KUBECONFIG: server.kubeconfig,
      WEBHOOK_HOST: 'localhost',
      WEBHOOK_CERT_DIR: folder,
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    },
  });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stdout.on('data', (chunk) => (log += chunk));

  const get = async (port, path) => (await fetch(`http://127.0.0.1:${port}${path}`)).text();
  const path = '/validate-example-com-v1-sign';
  async function post(ca, body, to = path) {
    const sent = request({
      host: '127.0.0.1',
      servername: 'localhost',
      port,
      path: to,
      method: 'POST',
      ca,
      agent: false,
    });
    const [response] = await once(sent.end(body), 'response');
    return `${response.statusCode} ${await text(response)}`;
  }
  const allowed = async (ca) =>
    expect(await post(ca, JSON.stringify(review(sign({ text: 'Exit' }))))).toMatch(/^200 .*"allowed":true/);
  async function pair(issuedAt = Date.now()) {
    const authority = await createAuthority('outside', issuedAt);
    const { cert, key } = await issue(authority, { commonName: 'signs', dnsNames: ['localhost'] }, issuedAt);
    return { ca: authority.cert, cert, key };
  }
  function write({ cert, key }) {
    writeFileSync(join(folder, 'tls.crt'), cert);
    writeFileSync(join(folder, 'tls.key'), key);
  }

  await until(async () => expect(await get(health, '/readyz')).toMatch(/no certificate: ENOENT.*tls\./));
  write(await pair(Date.now() - 400 * DAY));
  await until(async () => expect(await get(health, '/readyz')).toContain('has expired'));
  const [first, second] = await Promise.all([pair(), pair()]);
  write(first);
  await until(async () => expect(await get(health, '/readyz')).toBe('ok\n'));
  await allowed(first.ca);

  write({ cert: second.cert, key: first.key });
  await until(() => expect(log).toContain('key values mismatch'));
  await allowed(first.ca);
  write(second);
  await until(() => allowed(second.ca));

  expect(await post(second.ca, 'x'.repeat(7 * 2 ** 20 + 1))).toBe('413 The request is larger than 7 MiB.');
  expect(await post(second.ca, '{')).toBe('400 The request is not JSON.');
  expect(await post(second.ca, '{}')).toMatch(/^400 request: /);
  expect(await post(second.ca, '{}', '/nothing')).toMatch(/^404 /);
  expect((await get(metrics, '/metrics')).split('\n')).toEqual(
    expect.arrayContaining([
      'leader_election_master_status{name="signs"} 0',
      `controller_runtime_webhook_requests_total{webhook="${path}",code="200"} 3`,
      `controller_runtime_webhook_requests_total{webhook="${path}",code="413"} 1`,
      `controller_runtime_webhook_requests_in_flight{webhook="${path}"} 0`,
      `controller_runtime_webhook_latency_seconds_count{webhook="${path}"} 6`,
    ]),
  );

  child.kill('SIGTERM');
  await until(() => expect(log).toContain('Stopping'));
  await allowed(second.ca);
  expect(await exited).toEqual([0, null]);
  expect(spans).toContain(`"name":"webhook ${path}"`);
});
