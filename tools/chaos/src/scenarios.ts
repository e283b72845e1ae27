import { spawnSync } from 'node:child_process';

export const usage =
  'The local and end-to-end tests, or the files named, with the long ones that "npm test" leaves out.';

export function run(args: string[]): Promise<boolean> {
  const env = { ...process.env, HOWDAH_E2E_LONG: 'true' };
  const command = ['run', '--project=local', '--project=e2e-*', '--reporter=verbose', ...args];
  return Promise.resolve(spawnSync('vitest', command, { env, stdio: 'inherit' }).status === 0);
}
