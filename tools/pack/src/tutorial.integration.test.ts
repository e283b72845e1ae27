/** Follows docs/tutorial.md in a folder outside the checkout, where the libs are only what `npm run pack` made. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort, installFromConda, kubernetesPackages } from '@howdah/host';
import { Deployment, MutatingWebhookConfiguration, ValidatingWebhookConfiguration } from '@howdah/kube';
import { startApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from './packages.ts';
import { shellIn } from './shell.fixture.ts';

const temporary = join(tmpdir(), `howdah-tutorial-${randomUUID().slice(0, 8)}`);
const workspace = join(temporary, 'sample-controller');
const stack = new AsyncDisposableStack();
stack.defer(() => rmSync(temporary, { recursive: true, force: true }));
beforeAll(() => void mkdirSync(temporary, { mode: 0o700 }));
afterAll(() => stack.disposeAsync());

/** The page's blocks of code, in order. One that follows "Replace `PATH`:" is that file. */
const blocks = [
  ...readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8').matchAll(/(?:Replace\s`([^`]+)`:\n\n)?```(\w+)\n(.*?)```/gs),
].map(([, path, language, text]) => ({ path, language, text }));
const left = [...blocks];

const { env, start, sh } = shellIn(temporary, stack, () => (existsSync(workspace) ? workspace : ROOT));

/** Does as the page says up to the block that has this text, and returns that block's own text. */
async function followUntil(wanted) {
  for (let block = left.shift(); block; block = left.shift()) {
    if (block.text.includes(wanted)) return block.text;
    if (block.path) {
      expect(existsSync(join(workspace, block.path)), `${block.path} is there to replace`).toBe(true);
      writeFileSync(join(workspace, block.path), block.text);
    } else {
      expect(block.language, block.text).toBe('sh');
      await sh(block.text);
    }
  }
  throw new Error(`The page has no further block with "${wanted}".`);
}

const MORE = `
import { flushChanges, FsTree } from 'nx/src/generators/tree';
import { kind } from './howdah/dist/package/libs/generators/src/kind.js';
import { version } from './howdah/dist/package/libs/generators/src/version.js';
import { webhook } from './howdah/dist/package/libs/generators/src/webhook.js';
const tree = new FsTree(process.cwd(), false);
await kind(tree, { kind: 'HTTPProbe' });
await kind(tree, { kind: 'Policy', scope: 'Cluster', apiVersion: 'v1' });
await webhook(tree, { kind: 'Policy', type: 'mutating' });
await version(tree, { kind: 'HTTPProbe', apiVersion: 'v1' });
flushChanges(tree.root, tree.listChanges());`;

test("the page's code is the example's", () => {
  const files = blocks.filter(({ path }) => path);
  expect(files).toHaveLength(4);
  for (const { path, text } of files) {
    expect(text).toBe(readFileSync(join(ROOT, 'examples/sample-controller', path), 'utf8'));
  }
});

describe('the tutorial', { timeout: 1_200_000 }, () => {
  let server;
  let broken = false;
  /** Each goes on from the one before. */
  const step = (name, body) =>
    test(name, async ({ skip }) => {
      skip(broken);
      broken = true;
      await body();
      broken = false;
    });

  step('makes an operator from the tarball', async () => {
    await sh(await followUntil('npm run generate'));
    expect(readFileSync(join(workspace, 'src/controller.ts'), 'utf8')).toBe(
      readFileSync(join(ROOT, 'examples/sample-controller/src/controller.ts'), 'utf8'),
    );
    const { packages } = JSON.parse(readFileSync(join(workspace, 'package-lock.json'), 'utf8'));
    expect(packages['node_modules/howdah'].resolved).toBe('file:vendor/howdah-0.1.0.tgz');
  });

  step('what the generators write passes the lint, the types and its tests as it is', async () => {
    // The page replaces what the kind generator wrote, so these are left untouched. One process costs less than three.
    writeFileSync(join(workspace, 'node_modules/more.mjs'), MORE);
    await sh('node node_modules/more.mjs && npm run generate');
    expect(await sh(await followUntil('npm run check'))).toMatch(/Tests +6 passed/);
    for (const path of [
      'crd/policies/policies.samples.example.com.yaml',
      'bundle/manifests/samples.example.com_httpprobes.yaml',
    ]) {
      expect(parse(readFileSync(join(workspace, 'config', path), 'utf8')).kind).toBe('CustomResourceDefinition');
    }
  });

  step('the tarball installs the kubectl plugin', async () => {
    await sh('npm_config_prefix=~/global npx --yes --package ~/howdah-package/howdah-0.1.0.tgz howdah install-plugin');
    expect(await sh('~/global/bin/kubectl-howdah --help')).toContain('switchover');
  });

  step("the README's links lead to pages in the package", () => {
    const links = readFileSync(join(workspace, 'README.md'), 'utf8').match(/node_modules\S+\.md/g);
    expect(links.filter((link) => existsSync(join(workspace, link)))).toHaveLength(6);
  });

  step('an older Node is told which one is needed', async () => {
    writeFileSync(
      join(temporary, 'node20.cjs'),
      "Object.defineProperty(process.versions, 'node', { value: '20.19.0' });",
    );
    for (const script of ['generate', 'dev', 'build', 'test'])
      await expect(sh(`NODE_OPTIONS=--require=~/node20.cjs npm run ${script}`)).rejects.toThrow('needs Node 24');
  });

  step('runs it from source against a named context', async () => {
    server = stack.use(await startApiServer());
    const programs =
      process.env.HOWDAH_KUBERNETES_BIN || join(await installFromConda('kubernetes', kubernetesPackages), 'bin');
    env.PATH += delimiter + programs;
    env.KUBECONFIG = server.kubeconfig;
    env.CONTEXT = parse(readFileSync(server.kubeconfig, 'utf8')).contexts[0].name;

    const dev = start(await followUntil('npm run dev'));
    await dev.shows('INFO: Leading');
    const second = sh(await followUntil('get webapps'));
    const rollOut = server.waitFor(Deployment, { name: 'shop' }, undefined, { seconds: 300 }).then((deployment) => {
      const status = { observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2 };
      return server.kube.replaceStatus(Deployment, { ...deployment, status }, { fieldManager: 'test' });
    });
    const [shown] = await Promise.all([second, rollOut]);
    const ageless = (table) => table.replace(/ (\d+[ms])+ /, ' ').replace(/ +/g, ' ');
    expect(ageless(shown)).toContain(ageless(await followUntil('AVAILABLE')));
    const probe = await sh(`kubectl apply --filename config/samples/http-probe.yaml
      kubectl wait --for=condition=Ready httpprobes.v1.samples.example.com/sample --output=jsonpath={.apiVersion}
      kubectl delete --filename config/samples/http-probe.yaml`);
    expect(probe).toContain('samples.example.com/v1');
    await expect(
      sh(`sed s/shop/${'s'.repeat(64)}/ config/samples/web-app.yaml | kubectl apply --filename=-`),
    ).rejects.toThrow('at most 63');
    await dev.interrupt();
    expect((await server.kube.list(ValidatingWebhookConfiguration)).items).toEqual([]);
  });

  step("installs it, and the image's bundle works with the permissions that it is given", async () => {
    const built = await sh(await followUntil('npm run image'));
    await sh(await followUntil('config/default'));
    expect(left).toEqual([]);

    const [name, namespace] = ['sample-controller', 'sample-controller-system'];
    const { spec } = (await server.waitFor(Deployment, { name, namespace })).spec.template;
    expect(built).toContain(`build --tag=${spec.containers[0].image} .`);

    const kubeconfig = parse(readFileSync(server.kubeconfig, 'utf8'));
    kubeconfig.users[0].user = {
      token: (await sh(`kubectl create token ${spec.serviceAccountName} -n ${namespace}`)).trim(),
    };
    kubeconfig.contexts[0].context.namespace = namespace;
    writeFileSync(join(temporary, 'pod'), JSON.stringify(kubeconfig));
    // Like the image, this has no node_modules within reach.
    await sh(`cp -r dist ../app && kubectl delete deployment/shop`);
    const pod = start('exec node ../app/main.mjs', {
      KUBECONFIG: join(temporary, 'pod'),
      WEBHOOK_PORT: await freePort(),
      WEBHOOK_DRAIN_SECONDS: '0',
      HEALTH_PORT: '0',
      METRICS_PORT: '0',
    });
    await pod.shows('"Leading"');
    await server.waitFor(Deployment, { name: 'shop' });
    for (const kind of [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]) {
      await server.waitFor(
        kind,
        { name: `${name}.samples.example.com` },
        ({ webhooks }) => webhooks[0].clientConfig.caBundle,
      );
    }
    expect(pod.output()).not.toMatch(/forbidden/i);
  });
});
