/** Each way to install, on one real API server. They run in order, and the first needs it to be empty. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ApiServer, startApiServer } from '@howdah/testing/real';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { config, folderWith, helm, idOf, objectsIn, outputOf, overlay } from './programs.fixture.ts';
import { expectControllersToWork } from './running.fixture.ts';

let server: ApiServer;
beforeAll(async () => void (server = await startApiServer()));
afterAll(() => server.stop());

const kubectl = async (command: string, input?: string) => outputOf(await server.kubectl(command.split(' '), input));
const list = async (what: string) => JSON.parse(await kubectl(`get ${what} --output=json`)).items;
const apply = (items: object[], flags = '--server-side') =>
  kubectl(`apply ${flags} --filename=-`, JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
const withFolder = async (command: string, path: string) =>
  outputOf(await server.kubectl([...command.split(' '), `--kustomize=${config(path)}`]));

async function may(verb: string, resource: string, who: string, namespace: string): Promise<boolean> {
  const [type, subresource = ''] = resource.split('/');
  const args = ['auth', 'can-i', verb, type, `--subresource=${subresource}`, `--as=${who}`, `-n=${namespace}`];
  const { stdout } = await server.kubectl(args);
  expect(stdout).toMatch(/^(yes|no)/);
  return stdout.startsWith('yes');
}

describe('Helm', () => {
  const databaseRef = { name: 'shop' };
  const declared = (replicas: number) => ({
    databases: [{ name: 'shop', spec: { replicas, deletionPolicy: 'Delete', parameters: { work_mem: 4_000_000 } } }],
    users: [{ name: 'shop-app', spec: { databaseRef } }],
    backups: [{ name: 'first', spec: { databaseRef } }],
  });
  const run = async (args: string[], values?: object) =>
    outputOf(await helm(['--namespace=charted', ...args], values, server.kubeconfig));
  const install = (name: string, values: object, ...flags: string[]) =>
    run(['install', name, config('chart'), '--create-namespace', ...flags], values);
  const identities = async () =>
    [...(await list('crds')), ...(await list('databases,users,backups'))].map((object) => ({
      id: idOf(object),
      uid: object.metadata.uid,
      deleted: object.metadata.deletionTimestamp,
    }));
  const shop = async () => (await list('databases'))[0];
  let first: unknown[];

  it('the first install makes the CRDs and the objects of their kinds together', async () => {
    expect(await list('crds')).toEqual([]);
    // The hooks need --wait for the CRDs, and no Deployment becomes available here.
    const off = { enabled: false };
    await install('howdah', { ...declared(1), controllers: { database: off, backup: off, user: off } }, '--wait');
    first = await identities();
    expect(first).toHaveLength(6);
    expect((await shop()).spec).toMatchObject(declared(1).databases[0].spec);
    // As their controllers would. With none running, a deletion would now hang.
    for (const object of ['database/shop', 'user/shop-app', 'backup/first']) {
      await kubectl(`patch ${object} --type=merge --patch={"metadata":{"finalizers":["howdah.dev/test"]}}`);
    }
  });

  it('an upgrade changes those objects and the CRDs in place, and a rollback deletes none', async () => {
    const next = await folderWith();
    cpSync(config('chart'), next, { recursive: true });
    const crds = join(next, 'files/crds.yaml');
    writeFileSync(crds, readFileSync(crds, 'utf8').replace('- pgdb', '- pgnext'));

    const controllers = { database: { replicas: 2 } };
    await run(['upgrade', 'howdah', next], { ...declared(3), controllers, networkPolicies: { enabled: true } });
    const { spec, metadata } = await shop();
    expect(spec.replicas).toBe(3);
    expect(Object.keys(metadata.annotations)).not.toContain('helm.sh/hook');
    expect(await kubectl('get crd/databases.howdah.dev -o=jsonpath={.spec.names.shortNames[0]}')).toBe('pgnext');
    expect(await list('networkpolicies,poddisruptionbudgets -n=charted')).toHaveLength(4);

    await run(['rollback', 'howdah', '1']);
    expect(await identities()).toEqual(first);
  });

  it('neither turning the CRDs off nor uninstalling deletes a CRD or an object, and a new install adopts all', async () => {
    await run(['upgrade', 'howdah', config('chart')], { ...declared(3), crds: { enabled: false } });
    await run(['upgrade', 'howdah', config('chart')], declared(3));
    await run(['uninstall', 'howdah', '--wait', '--timeout=30s']);
    expect(await list('deployments -n=charted')).toEqual([]);
    expect(await identities()).toEqual(first);

    await install('howdah', declared(2));
    expect((await shop()).spec.replicas).toBe(2);
    await run(['uninstall', 'howdah']);
    expect(await identities()).toEqual(first);
  });

  it('a release of another name adopts them when told to, and works with Roles alone', async () => {
    const values = { ...declared(2), watchNamespaces: ['default'] };
    await expect(install('other', values)).rejects.toThrow('cannot be imported');
    await install('other', values, '--take-ownership');
    expect(await identities()).toEqual(first);
    expect(await may('list', 'secrets', 'system:serviceaccount:charted:user-controller', 'kube-system')).toBe(false);
    await expectControllersToWork(server, 'charted');
    await run(['uninstall', 'other']);
  });
});

describe('kustomize', () => {
  it('two controllers applied one after the other leave each other as they were', async () => {
    const versions = async () =>
      (await list('deployments,serviceaccounts,crds -n=howdah-system')).map(
        (object) => `${idOf(object)} ${object.metadata.resourceVersion}`,
      );
    await withFolder('apply --server-side', 'crd');
    await withFolder('apply --server-side', 'only/database-controller');
    const before = await versions();
    await withFolder('apply --server-side', 'only/user-controller');
    expect(await versions()).toEqual(expect.arrayContaining(before));
    expect(await list('deployments -n=howdah-system')).toHaveLength(2);
  });

  it('the whole suite, with its components, is accepted at the restricted level without a warning', async () => {
    const objects = await overlay(['default'], ['components/high-availability', 'components/network-policies']);
    await kubectl('label namespace howdah-system pod-security.kubernetes.io/warn=restricted');
    await apply(objects, '--server-side --warnings-as-errors');
    expect(await list('networkpolicies,poddisruptionbudgets -n=howdah-system')).toHaveLength(6);
  });

  it.each([
    ['view', { list: true, create: false, scale: false, deletecollection: false }],
    ['edit', { list: true, create: true, scale: true, deletecollection: false }],
    ['admin', { list: true, create: true, scale: true, deletecollection: true }],
  ])('the roles that join %s allow %j, and no writing of a status', async (role, expected) => {
    // The controller that would gather these roles into one does not run here.
    const roles = await list(
      `clusterroles --selector=app.kubernetes.io/name=howdah,rbac.authorization.k8s.io/aggregate-to-${role}=true`,
    );
    expect(roles).toHaveLength(3);
    for (const { metadata } of roles) {
      await kubectl(`create rolebinding ${metadata.name} --clusterrole=${metadata.name} --user=${role}`);
    }
    const can = (verb: string, resource: string) => may(verb, resource, role, 'default');
    await expect.poll(() => can('list', 'users.howdah.dev')).toBe(true);
    expect({
      list: await can('list', 'backups'),
      create: await can('create', 'users.howdah.dev'),
      scale: await can('patch', 'databases/scale'),
      deletecollection: await can('deletecollection', 'databases'),
    }).toEqual(expected);
    expect(await can('update', 'databases/status')).toBe(false);
  });

  it('the namespaced install works where it is put, and can reach nothing else', async () => {
    await kubectl('create namespace team');
    await withFolder('apply -n=team', 'namespaced');
    expect(await may('list', 'secrets', 'system:serviceaccount:team:database-controller', 'default')).toBe(false);
    await expectControllersToWork(server, 'team');
  });
});

describe("the bundle's permissions and deployments", () => {
  it.each([
    ['SingleNamespace', ['default']],
    ['MultiNamespace', ['default', 'team']],
  ])('are enough in %s mode, where the Lease is outside what is watched', async (mode, targets) => {
    const own = mode.toLowerCase();
    const [csv] = objectsIn(readFileSync(config('bundle/manifests/howdah.clusterserviceversion.yaml'), 'utf8'));
    const { deployments, permissions } = csv.spec.install.spec;
    const apiGroup = 'rbac.authorization.k8s.io';
    const grants = permissions.flatMap(({ serviceAccountName: account, rules }) => [
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: account, namespace: own } },
      ...[own, ...targets].flatMap((namespace) => {
        const head = { apiVersion: `${apiGroup}/v1`, metadata: { name: `${own}-${account}`, namespace } };
        const subjects = [{ kind: 'ServiceAccount', name: account, namespace: own }];
        return [
          { ...head, kind: 'Role', rules },
          { ...head, kind: 'RoleBinding', subjects, roleRef: { apiGroup, kind: 'Role', name: head.metadata.name } },
        ];
      }),
    ]);
    const workloads = deployments.map(({ name, spec }) => {
      spec.template.metadata.annotations = { 'olm.targetNamespaces': targets.join(',') };
      return { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name, namespace: own }, spec };
    });
    await kubectl(`create namespace ${own}`);
    await apply([...grants, ...workloads]);
    await expectControllersToWork(server, own);
  });
});
