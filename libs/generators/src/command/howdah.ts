/** The command `howdah`. It works from this package's own files, wherever those came from. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { Group, KindName, Name, parseOptions } from '../options.ts';

const USAGE = `Usage: howdah create --group GROUP [--kind KIND] [--name NAME]
       howdah install-plugin

create makes the current folder an operator, and keeps a copy of this package in vendor/.

  --group  The API group of its kinds, under a domain that you own, such as apps.example.com.
  --kind   A first kind, such as WebApp, with its controller, a sample and a test.
  --name   Names the Deployment, the image and the chart. Default: the folder's name.

install-plugin installs kubectl-howdah with npm, globally and with none of this package's dependencies.`;

/** From dist/package/libs/generators/src/command. */
const PACKAGE = join(import.meta.dirname, '../../../../../..');

export function howdah(args: string[]): void {
  const text = { type: 'string' } as const;
  const options = { group: text, kind: text, name: text, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) console.log(USAGE);
  else if (positionals.join() === 'create') create(values);
  else if (args.join() === 'install-plugin') installPlugin();
  else throw new Error(USAGE);
}

/** npm cannot be trusted with a git URL and --global together: it builds the package as if that were global too. */
function installPlugin(): void {
  run('inherit', 'npm', 'install', '--global', '--install-links', join(PACKAGE, 'dist/package/tools/kubectl-howdah'));
  console.log('Try: kubectl howdah --help');
}

function create(values: Record<string, unknown>): void {
  const Options = z.object({ group: Group, kind: KindName.optional(), name: Name });
  const { group, kind, name } = parseOptions(Options, { name: basename(process.cwd()), ...values });

  if (!existsSync('package.json')) writeFileSync('package.json', JSON.stringify({ name }));
  mkdirSync('vendor', { recursive: true });
  // npx removes its own copy in time, and a registry's package of this name may be anyone's.
  const tarball = run(
    'pipe',
    'npm',
    'pack',
    '--loglevel=error',
    '--ignore-scripts',
    '--pack-destination=vendor',
    PACKAGE,
  );
  run('inherit', 'npm', 'install', '--no-audit', '--no-fund', `./vendor/${tarball.trim()}`);
  run('inherit', 'node_modules/.bin/nx', 'generate', 'howdah:workspace', `--group=${group}`, `--name=${name}`);
  if (kind) run('inherit', 'node_modules/.bin/nx', 'generate', 'howdah:kind', kind);
  console.log(`\nThis folder is now the operator ${name}. Its README.md has the commands.`);
}

function run(output: 'pipe' | 'inherit', program: string, ...args: string[]): string {
  const { status, stdout } = spawnSync(program, args, { stdio: ['ignore', output, 'inherit'], encoding: 'utf8' });
  if (status !== 0) throw new Error(`This command failed: ${[program, ...args].join(' ')}`);
  return stdout;
}
