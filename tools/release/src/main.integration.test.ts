/** What the commands say before they have touched a builder, a registry or a cluster, and what Nx would rebuild. */
import { dirname } from 'node:path';
import { attempt, checkoutPath, condaProgram, installConda, run } from '@howdah/sandbox';
import { beforeAll, expect, test } from 'vitest';

beforeAll(() => installConda('kubernetes'));

const command = (line) =>
  attempt([process.execPath, checkoutPath('tools/release/src/main.ts'), ...line.split(' ')], {
    env: { PATH: dirname(condaProgram('kubernetes', 'kubectl')), KUBECONFIG: '/dev/null', HOWDAH_BUILDER: '' },
  });

test.each(['images', 'release', 'deploy', 'deploy-local', 'undeploy'])('%s has help', async (name) => {
  expect(await command(`${name} --help`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`npm run ${name}`),
  });
});

test.each([
  ['release', 2, 'with --registry'],
  ['release --registy localhost', 2, "Unknown option '--registy'"],
  ['release --registry localhost --builder make', 2, '--builder must be one of'],
  ['release --registry localhost --builder podman', 2, '--builder names "podman", which is not there'],
  ['images', 1, 'Install one, or give its path with --builder'],
  ['images --postgres 14', 2, '--postgres must be one of 15, 16, 17, 18'],
  ['deploy-local', 2, 'Name the cluster with --context'],
  ['deploy', 2, 'Name the cluster with --context'],
  ['undeploy --context=', 2, 'Name the cluster with --context'],
  ['undeploy --context absent', 2, '--context names "absent", which your kubeconfig does not have'],
])('"%s" fails, and names the cure', async (line, code, cure) => {
  expect(await command(line)).toMatchObject({ code, stderr: expect.stringContaining(cure) });
});

const controllers = ['backup-controller', 'database-controller', 'user-controller'];

test.each([
  ['apps/user-controller/src/role.ts', ['user-controller']],
  ['apps/agent/bin/run-instance', ['agent']],
  ['libs/jobs/src/index.ts', ['backup-controller', 'database-controller']],
  ['libs/kube/src/index.ts', controllers],
  ['config/images/controller/Dockerfile', ['agent', ...controllers]],
  ['config/images/postgres/Dockerfile', ['postgres-image']],
  ['docs/install.md', []],
])('a change to %s affects only the images that are made from it', async (file, projects) => {
  const show = ['show', 'projects', '--affected', `--files=${file}`, '--with-target=image', '--json'];
  const affected = await run([checkoutPath('node_modules/.bin/nx'), ...show], { cwd: checkoutPath() });
  expect(JSON.parse(affected).sort()).toEqual(projects);
});
