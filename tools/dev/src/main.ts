import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findSandbox } from '@howdah/sandbox';
import { runWithReload } from './reload.ts';
import { standInFor } from './stand-in.ts';

const root = join(import.meta.dirname, '../../..');
const mainOf = (app: string): string => join(root, 'apps', app, 'src/main.ts');
const apps = readdirSync(join(root, 'apps')).filter((app) => existsSync(mainOf(app)));

const usage = `Usage: npm run dev -- APP [--flag value]...

Runs a controller from source in the place of the one that "npm start" deployed, and restarts it when a file changes.
Ctrl-C puts the deployed one back. The flags are the controller's own.

  APP  ${apps.join(', ')}`;

async function kubectl(args: string[]): Promise<string> {
  const { name, kubeconfig, kubectl: program } = findSandbox();
  try {
    return (await promisify(execFile)(program, [`--kubeconfig=${kubeconfig}`, ...args])).stdout;
  } catch (cause) {
    const said = cause instanceof Error ? cause.message.trim() : String(cause);
    throw new Error(`${said}\nIs sandbox "${name}" running, with the controllers? "npm start" sees to both.`, {
      cause,
    });
  }
}

async function main([app, ...flags]: string[]): Promise<number> {
  if ([app, ...flags].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(usage);
    return 0;
  }
  if (app === undefined || !apps.includes(app)) {
    console.error(`${app === undefined ? 'Name an app.' : `There is no app "${app}".`}\n\n${usage}`);
    return 2;
  }

  // However this process is asked to end, it lives long enough to put the deployed controller back.
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  process.stdout.on('error', () => stopping.abort());

  await using standIn = await standInFor(app, kubectl);
  console.error(`Scaled ${app} to 0 until this command ends. Work starts at the line that says "Leading".`);
  return await runWithReload({
    wrapper: [process.execPath, join(root, 'tools/sandbox/src/cli.ts'), 'exec'],
    main: [mainOf(app), ...flags],
    env: { ...standIn.env, ...process.env },
    output: process.stdout,
    signal: stopping.signal,
  });
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error && !(error instanceof SuppressedError) ? error.message : error);
  process.exitCode = 1;
}
