import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Deployment, Namespace } from '@howdah/kube';
import { startApiServer } from '@howdah/testing/real';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { standInFor } from './stand-in.ts';

const namespace = 'paint-system';
const PROGRAM = `
const { COATS, KUBE_CONTEXT, LEADER_ELECTION_NAMESPACE, METRICS_PORT } = process.env;
console.log(['settings:', COATS, KUBE_CONTEXT, LEADER_ELECTION_NAMESPACE, METRICS_PORT, process.argv[2]].join(' '));
if (process.argv[2] === '--webhook-host=wrong') process.exit(2);
setInterval(() => {}, 1000);`;
let server, folder;

beforeAll(async () => {
  server = await startApiServer();
  await server.apply(Namespace, { metadata: { name: namespace } });
  folder = dirname(server.kubeconfig);
  writeFileSync(join(folder, 'main.mjs'), PROGRAM);
  // It has no current context, so only the one that is named can be used.
  const { 'current-context': _, ...kubeconfig } = parse(readFileSync(server.kubeconfig, 'utf8'));
  kubeconfig.contexts[0].name = 'staging';
  writeFileSync(join(folder, 'named'), JSON.stringify(kubeconfig));
  return () => server.stop();
});

function deploy(name, container) {
  const labels = { name };
  const template = { metadata: { labels }, spec: { containers: [{ name, image: 'localhost/none', ...container }] } };
  const spec = { replicas: 2, selector: { matchLabels: labels }, template };
  return server.apply(Deployment, { metadata: { name, namespace }, spec });
}

const replicasOf = async (ref) => (await server.kube.get(Deployment, ref)).spec.replicas;

function dev(name, ...args) {
  const apps = [{ name, namespace, main: join(folder, 'main.mjs') }];
  const script = `
    const { develop } = await import(${JSON.stringify(new URL('index.ts', import.meta.url))});
    process.exitCode = await develop(${JSON.stringify({ apps })}, ${JSON.stringify(args)});`;
  const env = { KUBECONFIG: join(folder, 'named') };
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output += stripVTControlCharacters(String(chunk))));
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  onTestFinished(() => (child.kill(), ended));
  return {
    ended,
    interrupt: () => (child.kill('SIGINT'), ended),
    shows: (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 90_000 }),
  };
}

test('uses the settings of a Deployment in the named context, scales it to 0, and scales it back', async () => {
  const env = Object.entries({ COATS: '3', METRICS_PORT: '8080' }).map(([name, value]) => ({ name, value }));
  const painter = await deploy('painter', { env });
  const running = dev('painter', '--context', 'staging', '--log-level', 'debug');
  await running.shows('settings: 3 staging paint-system 0 --log-level=debug');
  expect(await replicasOf(painter)).toBe(0);
  expect(await running.interrupt()).toMatchObject({ code: 0 });
  expect(await replicasOf(painter)).toBe(2);
});

test('a Deployment that a killed run left at 0 gets one replica back', async () => {
  const sculptor = await deploy('sculptor');
  await standInFor(server.kube, sculptor);
  await (await standInFor(server.kube, sculptor))[Symbol.asyncDispose]();
  expect(await replicasOf(sculptor)).toBe(1);
});

test('leaves alone a Deployment that serves webhooks', async () => {
  const critic = await deploy('critic', { ports: [{ name: 'webhook', containerPort: 9443 }] });
  await expect(standInFor(server.kube, critic)).rejects.toThrow('serves webhooks');
  expect(await replicasOf(critic)).toBe(2);
});

test('a Deployment that serves webhooks comes back at once if the controller cannot start', async () => {
  const judge = await deploy('judge', { ports: [{ name: 'webhook', containerPort: 9443 }] });
  const { code, output } = await dev('judge', '--context=staging', '--webhook-host', 'wrong').ended;
  expect([code, await replicasOf(judge)]).toEqual([1, 2]);
  expect(output).toContain('Scaled judge to 0');
});

test.each([
  [[], 2, 'Name the cluster with --context.'],
  [['--context=stage'], 1, 'The kubeconfig has no context "stage".'],
])('with %j it runs nothing', async (args, code, message) => {
  expect(await dev('painter', ...args).ended).toEqual({ code, output: expect.stringContaining(message) });
});
