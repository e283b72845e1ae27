import { spawnSync } from 'node:child_process';

export const usage = 'The end-to-end tests that keep to a namespace, with the long ones that "npm test" leaves out.';

export function run(args: string[]): Promise<boolean> {
  const env = { ...process.env, HOWDAH_E2E_LONG: 'true' };
  const chosen = args.length > 0 ? args : ['e2e/src/together/'];
  const command = ['run', '--project=e2e-*', '--reporter=verbose', ...chosen];
  return Promise.resolve(spawnSync('vitest', command, { env, stdio: 'inherit' }).status === 0);
}
