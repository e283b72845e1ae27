/**
 * A release is pushed to the sandbox's registry, and then installed and removed in every way, under one Database whose
 * client never stops writing. Each test goes on from the one before. The standard install is put back at the end.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { current } from '@howdah/conditions';
import { healthOf } from '@howdah/generate';
import { findRegistry, standIns } from '@howdah/sandbox';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { backup, command, database, eventually, kubectl, pod, sandbox, user, VERSION } from '../cluster.ts';
import { unpackBundle } from '../installs/olm.ts';
import { Rider } from '../installs/rider.ts';
import { PULL_SECRET, Tenant } from '../installs/tenant.ts';
import { LONG } from '../long.ts';
import { admitTenant, problemsOf } from '../plugin.ts';

const CONTROLLERS = ['backup-controller', 'database-controller', 'user-controller'];
const POSTGRES = 'postgres-18';
const BUILDAH = 'tools/sandbox/bin/buildah';
const CONTEXT = '--context=howdah-sandbox';

const system = new Tenant('howdah-system');
const rider = new Rider('rider');
/** Their Databases stay until the end, and are then deleted all at once. */
const tenants = [];
let riding;

async function tenant(name) {
  const made = new Tenant(name);
  tenants.push(made);
  await made.create();
  return made;
}

const run = (script, args, variables) => command('npm', ['run', '--silent', script, '--', ...args], '', variables);
const helm = (...args) => run('sandbox', ['exec', 'helm', '--namespace=howdah-system', ...args]);
const list = (items) => JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
const released = (path) => JSON.parse(readFileSync(`dist/release/${path}`, 'utf8'));

function release(authFile) {
  const flags = [
    `--registry=${findRegistry(sandbox).address}/team`,
    `--pull-secret=${PULL_SECRET}`,
    `--builder=${BUILDAH}`,
    `--node-base=${standIns.node}`,
    `--debian-base=${standIns.debian}`,
    `--micromamba-base=${standIns.micromamba}`,
    '--postgres=18',
    // The sandbox has neither an emulator nor opm.
    '--native',
    '--opm-base=scratch',
  ];
  return run('release', flags, { REGISTRY_AUTH_FILE: authFile });
}

/** Each pod runs a released image by its digest, and names the Secret, which it would need on any other node. */
function expectReleased(pods) {
  const images = Object.values(released('images.json'));
  for (const { spec } of pods) {
    expect(spec.imagePullSecrets).toEqual([{ name: PULL_SECRET }]);
    for (const { image } of [...(spec.initContainers ?? []), ...spec.containers]) expect(images).toContain(image);
  }
}

async function expectReleasedSmoke(controllers, home) {
  const pods = await home.databasePods();
  const owners = new Set(pods.map(({ metadata }) => metadata.ownerReferences[0].kind));
  expect(owners).toEqual(new Set(['StatefulSet', 'ReplicaSet', 'Job']));
  expectReleased([...controllers, ...pods]);
}

async function expectNoControllers(namespace) {
  await eventually(async () => {
    const { items } = await namespace.get('pods');
    expect(items.map(({ spec }) => spec.serviceAccountName).filter((name) => CONTROLLERS.includes(name))).toEqual([]);
  });
}

async function expectConfinedTo(home) {
  for (const controller of CONTROLLERS) {
    const as = `--as=system:serviceaccount:${home.name}:${controller}`;
    await home.kubectl(['get', 'databases.howdah.dev', as]);
    await expect(rider.kubectl(['get', 'databases.howdah.dev', as])).rejects.toThrow('Forbidden');
  }
}

describe.runIf(LONG)('a release', () => {
  beforeAll(() => {
    // It gets ready while the release is built.
    riding = rider.start();
    riding.catch(() => undefined);
  });

  afterAll(async () => {
    // The last test has done this, unless one before it failed.
    await helm('uninstall', 'howdah', '--ignore-not-found');
    await run('deploy', [CONTEXT, '--from=config/default']);
    await Promise.all(
      [rider, ...tenants].map(async (namespace) => {
        await namespace.kubectl(['delete', 'howdah', '--all', '--timeout=300s']);
        await namespace.remove();
      }),
    );
  });

  test('it cannot be pushed without the password, and says how to log in', async () => {
    const nobody = `${sandbox.folder}/no-login.json`;
    writeFileSync(nobody, '{"auths":{}}');
    await expect(release(nobody)).rejects.toThrow(
      /log in with "buildah login 127\.0\.0\.1:\d+".*(authentication required|unauthorized)/s,
    );
  });

  test('with the password it is pushed, without building anything again, and pinned by digest', async () => {
    const { address, authFile } = findRegistry(sandbox);
    const said = stripVTControlCharacters(await release(authFile));
    expect(said.match(/nx run \S+:image .*(cache|existing outputs)/g)).toHaveLength(5);

    const { 'postgres-15': v15, 'postgres-16': v16, 'postgres-17': v17, ...images } = released('images.json');
    expect([v15, v16, v17]).toEqual([15, 16, 17].map((major) => `${address}/team/postgres-${major}:${VERSION}`));
    expect(Object.keys(images)).toEqual(
      expect.arrayContaining([...CONTROLLERS, 'agent', POSTGRES, 'bundle', 'catalog']),
    );
    for (const [name, image] of Object.entries(images)) expect(image).toMatch(`${address}/team/${name}@sha256:`);
    const texts = readdirSync('dist/release', { recursive: true })
      .filter((path) => /\.ya?ml$/.test(path))
      .map((path) => readFileSync(`dist/release/${path}`, 'utf8'))
      .join('\n');
    expect(texts).toContain(images.bundle);
    expect(texts).not.toContain(`/bundle:${VERSION}`);
  });

  test.each([...CONTROLLERS, 'agent', POSTGRES])(
    'the image %s is not root, and has labels and an SBOM',
    async (name) => {
      const id = readFileSync(`dist/images/${name}/id`, 'utf8');
      const { config } = JSON.parse(await command(BUILDAH, ['inspect', '--type=image', id])).OCIv1;
      expect(config.User).toMatch(/^[1-9]\d*:[1-9]\d*$/);
      expect(config.Labels).toMatchObject({
        'org.opencontainers.image.title': `howdah-${name}`,
        'org.opencontainers.image.version': VERSION,
        'org.opencontainers.image.licenses': 'Apache-2.0',
      });

      const packages = released(`sbom/${name}.spdx.json`).packages.map((found) => found.name);
      const wanted =
        name === POSTGRES
          ? ['postgresql-18', 'patroni', 'pgbackrest']
          : ['node', 'zod', name === 'agent' ? 'pg' : 'pino', `@howdah/${name}`];
      expect(packages).toEqual(expect.arrayContaining(['libc6', ...wanted]));
      expect(packages).not.toContain('npm');
    },
  );

  test("a controller's image has no program but Node", async () => {
    const exec = (...args) => system.kubectl(['exec', 'deployment/user-controller', '--', ...args]);
    const listing = "fs.globSync('/{,usr/,usr/local/}{bin,sbin}/*').join()";
    expect(await exec('node', '--print', listing)).toBe('/usr/local/bin/node');
  });

  test('a pod cannot pull without the password, and can with it', async () => {
    const home = await tenant('by-deploy');
    const container = {
      image: released('images.json')[POSTGRES],
      imagePullPolicy: 'Always',
      args: ['sleep', 'infinity'],
    };
    await home.apply(pod('stranger', container));
    await eventually(async () => {
      const events = await home.kubectl(['events', '--for=pod/stranger']);
      expect(events).toMatch(/Failed to pull image.*401 Unauthorized/);
    });
    await home.startPod('member', container, { imagePullSecrets: [{ name: PULL_SECRET }] });
    await home.kubectl(['delete', 'pod/stranger', 'pod/member']);
  });

  test('npm run deploy upgrades the controllers, which restarts no database pod and fails no write', async () => {
    await riding;
    await system.addPullSecret();
    const before = await system.untilControllers();
    await run('deploy', [CONTEXT]);

    const after = await system.untilControllers();
    const imagesOf = (pods) => new Set(pods.map(({ spec }) => spec.containers[0].image));
    expect(imagesOf(after).isDisjointFrom(imagesOf(before))).toBe(true);
    await rider.expectAdopted();
  });

  test('the kustomize install passes the smoke test, and every pod has the pull secret', async () => {
    const [home] = tenants;
    await home.smoke();
    await expectReleasedSmoke(await system.untilControllers(), home);
  });

  test("Argo CD's scripts judge real statuses", async () => {
    const [home] = tenants;
    await home.apply(
      backup('orphan', 'absent'),
      user('usurper', 'smoke', { roleName: 'smoker', grants: [{ database: 'app', access: 'ReadOnly' }] }),
    );
    const waiting = await home.until('pgbackup/orphan', 'DatabaseNotFound');
    const stalled = await home.until('pguser/usurper', 'RoleConflict');
    expect(await healthOf(waiting)).toEqual({ status: 'Progressing', message: waiting.message });
    expect(await healthOf(stalled)).toEqual({ status: 'Degraded', message: stalled.message });
    for (const object of ['pgdb/smoke', 'pguser/smoker', 'pgbackup/smoke']) {
      expect((await healthOf(await home.until(object))).status).toBe('Healthy');
    }
    await home.kubectl(['delete', 'pgbackup/orphan', 'pguser/usurper']);
  });

  test('npm run undeploy removes the controllers, and leaves the databases serving', async () => {
    await run('undeploy', [CONTEXT]);
    await expectNoControllers(system);
    const kinds = 'deployments,serviceaccounts,roles,rolebindings,clusterroles,clusterrolebindings';
    const { items } = await system.get(kinds, '--selector=app.kubernetes.io/name=howdah');
    expect(items.map(({ metadata }) => metadata.name).filter((name) => !/-(admin|editor|viewer)$/.test(name))).toEqual(
      [],
    );
    await rider.expectUndisturbed();

    // No controller is there to see this edit, so the status is now about an older spec.
    await rider.patch('pgdb/ledger', { spec: { deletionPolicy: 'Delete' } });
    expect((await healthOf(await rider.get('pgdb/ledger'))).status).toBe('Progressing');

    // An administrator's doctor sees that they are gone, and a tenant's that the edit goes unanswered.
    const doctor = `kubectl howdah doctor ledger -n ${rider.name}; echo "exit $?"`;
    expect(await run('sandbox', ['exec', 'sh', '-c', doctor])).toMatch(/database-controller is not running.*exit 1$/s);
    await admitTenant(rider);
    expect(await problemsOf(rider, 'ledger', '--timeout=3s')).toContainEqual(
      expect.objectContaining({ cause: 'ControllerStopped', summary: expect.stringMatching(/^database-controller/) }),
    );
  });

  // The rider's deletionPolicy is Delete by now, so this is the Database with the most to lose.
  test('kubectl delete of install.yaml ends at once, also a second time, and a new install finds all as it was', async () => {
    await run('deploy', [CONTEXT]);
    for (const source of ['--filename=dist/release/install.yaml', '--kustomize=config/default']) {
      await expect(kubectl(['delete', source])).rejects.toThrow('howdah.dev/allow-deletion=true');
      await expectNoControllers(system);
    }
    await rider.expectUndisturbed();

    await run('deploy', [CONTEXT]);
    await rider.expectAdopted();
    await run('undeploy', [CONTEXT]);
    await expectNoControllers(system);
  });

  const chart = ['howdah', 'dist/release/chart', '--take-ownership', '--force-conflicts'];

  test('without the Backup controller the other two work, and the Database says that it has no backup', async () => {
    await helm('install', ...chart, '--set=controllers.backup.enabled=false');
    const [home] = await Promise.all([tenant('by-helm'), system.untilControllers(2)]);
    await Promise.all([home.expectLogin(), rider.expectAdopted()]);

    const recoverable = current(await home.get('pgdb/smoke'), 'Recoverable');
    expect(recoverable).toMatchObject({ status: 'False', message: expect.stringContaining('holds no backup') });
    expect((await home.get('pgbackup')).items).toEqual([]);
  });

  test('the Helm install passes the smoke test, and its removal leaves the databases serving', async () => {
    const home = tenants.at(-1);
    const users = [{ name: 'leaver', namespace: home.name, spec: { databaseRef: { name: 'smoke' } } }];
    const upgrade = (...more) => helm('upgrade', ...chart, '--set=controllers.backup.enabled=true', ...more);
    await upgrade(`--set-json=users=${JSON.stringify(users)}`);
    await expect(upgrade()).rejects.toThrow('User "leaver" is no longer in the values');
    await home.kubectl(['delete', 'pguser/leaver']);
    await upgrade();
    await home.expectBackup();
    await home.kubectl(['wait', '--for=condition=Recoverable', 'pgdb/smoke', '--timeout=120s']);
    await expectReleasedSmoke(await system.untilControllers(), home);

    await helm('uninstall', 'howdah');
    await expectNoControllers(system);
    await rider.expectUndisturbed();
  });

  /** Installs the bundle for as long as `work` takes. */
  async function withBundle(home, mode, work) {
    const { crds, objects } = unpackBundle('dist/release/bundle', home.name, mode);
    await home.kubectl(['apply', '--server-side', '--force-conflicts', '--filename=-'], list([...crds, ...objects]));
    try {
      await work(await home.untilControllers());
    } finally {
      await home.kubectl(['delete', '--filename=-'], list(objects.toReversed()));
      await expectNoControllers(home);
    }
  }

  test('the bundle in AllNamespaces mode passes the smoke test, and adopts what is there', async () => {
    const [operators, home] = await Promise.all([tenant('operators'), tenant('by-bundle')]);
    await withBundle(operators, 'AllNamespaces', async (controllers) => {
      await Promise.all([home.smoke(), rider.expectAdopted()]);
      await expectReleasedSmoke(controllers, home);
    });
  });

  // These two watch one namespace each, so they can be there at the same time.
  test.concurrent('the bundle in OwnNamespace mode passes the smoke test, and can see no other namespace', async () => {
    const home = await tenant('own-namespace');
    await withBundle(home, 'OwnNamespace', async (controllers) => {
      await Promise.all([home.smoke(), expectConfinedTo(home)]);
      await expectReleasedSmoke(controllers, home);
    });
  });

  test.concurrent('the install with Roles only passes the smoke test, and can see no other namespace', async () => {
    const home = await tenant('roles-only');
    const flags = [CONTEXT, '--from=config/namespaced', `--namespace=${home.name}`];
    await run('deploy', flags);
    try {
      await Promise.all([home.smoke(), expectConfinedTo(home)]);
    } finally {
      await run('undeploy', flags);
      await expectNoControllers(home);
    }
  });

  test('the standard install adopts all once more, and the writer has noticed nothing', async () => {
    await run('deploy', [CONTEXT, '--from=config/default']);
    await rider.expectAdopted();
  });

  test("the release's Databases are offered this install's image, and take it on request or in their window", async () => {
    const offered = `localhost/howdah/${POSTGRES}:${VERSION}`;
    const [asking, scheduled] = tenants;
    const startTime = (hours) => new Date(Date.now() + hours * 3600_000).toISOString().slice(11, 16);
    await scheduled.patch('pgdb/smoke', { spec: { maintenanceWindow: { startTime: startTime(6) } } });
    for (const home of [asking, scheduled]) {
      const before = await home.until('pgdb/smoke');
      expect(current(before, 'UpdateAvailable')).toMatchObject({
        status: 'True',
        message: expect.stringContaining(offered),
      });
      expect(before.status.image).toBe(released('images.json')[POSTGRES]);
    }

    await asking.kubectl(['annotate', 'pgdb/smoke', 'howdah.dev/update-requested-at=now']);
    await scheduled.patch('pgdb/smoke', { spec: { maintenanceWindow: { startTime: startTime(0) } } });
    for (const [home, why] of [
      [asking, 'that was asked for'],
      [scheduled, 'its maintenance window is open'],
    ]) {
      await eventually(async () => expect((await home.get('pgdb/smoke')).status.image).toBe(offered));
      expect(current(await home.until('pgdb/smoke'), 'UpdateAvailable').status).toBe('False');
      expect((await home.get('pod/smoke-0')).spec.containers[0].image).toBe(offered);
      expect(await home.kubectl(['events', '--for=pgdb/smoke'])).toContain(`Moving to ${offered}, because ${why}.`);
    }
  });

  // It is last, because it deletes every Database of the cluster.
  test('deleting the CRDs themselves loses no row, even with deletionPolicy Delete', async () => {
    const home = await tenant('survivor');
    const manifest = database('kept', { deletionPolicy: 'Delete' });
    await home.apply(manifest);
    await home.until('pgdb/kept');
    await home.admin('kept', 'CREATE TABLE proof AS SELECT generate_series(1, 1000) AS id');

    // What other files have left, such as the sample, must be there afterwards.
    const { items } = JSON.parse(await kubectl(['get', 'howdah', '--all-namespaces', '--output=json']));
    const ours = [rider, ...tenants].map(({ name }) => name);
    const others = items
      .filter(({ metadata }) => !ours.includes(metadata.namespace) && !metadata.ownerReferences)
      .map(({ apiVersion, kind, metadata: { name, namespace }, spec }) => ({
        apiVersion,
        kind,
        metadata: { name, namespace },
        spec,
      }));

    await run('undeploy', [CONTEXT]);
    const crds = ['databases', 'users', 'backups'].map((plural) => `crd/${plural}.howdah.dev`);
    await kubectl(['annotate', ...crds, 'howdah.dev/allow-deletion=true']);
    await kubectl(['delete', ...crds, '--wait=false']);
    await eventually(async () => expect((await home.get('pgdb/kept')).metadata.deletionTimestamp).toBeDefined());

    await run('deploy', [CONTEXT, '--from=config/default']);
    expect((await home.get('pgdb')).items).toEqual([]);
    if (others.length > 0) await kubectl(['apply', '--filename=-'], list(others));
    await home.apply(manifest);
    await home.until('pgdb/kept');
    expect(await home.admin('kept', 'SELECT count(*) FROM proof')).toBe('1000');
  }, 900_000);
});
