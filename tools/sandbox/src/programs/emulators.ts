/** Emulators of the clouds' storage, for tests. Each resolves to the command that starts it. */
import { join } from 'node:path';
import { cachePath, type Command, fingerprint, installOnce, report, run } from '@howdah/host';
import { condaProgram, installConda } from './conda.ts';

const [AZURITE, GCS_EMULATOR] = ['azurite@3.37.0', 'gcp-storage-emulator==2026.7.19'];

async function install(name: string, command: (folder: string) => Command): Promise<string> {
  const folder = cachePath('programs', `emulator-${fingerprint([name])}`);
  await installOnce(folder, 'emulators', async () => {
    report(`Installing ${name} into ${folder}`);
    await run(command(folder));
  });
  return folder;
}

export async function installAzurite(): Promise<Command> {
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund'];
  const folder = await install(AZURITE, (prefix) => ['npm', 'install', `--prefix=${prefix}`, ...flags, AZURITE]);
  return [process.execPath, join(folder, 'node_modules/.bin/azurite-blob')];
}

export async function installGcsEmulator(): Promise<Command> {
  await installConda('python');
  const python = condaProgram('python', 'python');
  const folder = await install(GCS_EMULATOR, (target) => [
    python,
    '-m',
    'pip',
    'install',
    `--target=${target}`,
    GCS_EMULATOR,
  ]);
  return ['env', `PYTHONPATH=${folder}`, python, '-m', 'gcp_storage_emulator'];
}
