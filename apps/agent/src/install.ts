/** Copies the agent and its Node into a volume of the pod, so that the PostgreSQL image needs nothing of Howdah's. */
import {
  constants,
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { Path } from '@howdah/agent-protocol';

const HOOKS = ['clone-primary', 'reserve-timeline', 'unlabel-old-primary'];

export function install(): void {
  // An init container runs again after its node has restarted.
  for (const name of readdirSync(Path.agent)) rmSync(join(Path.agent, name), { recursive: true });
  for (const name of ['main.mjs', 'bin', 'share'])
    cpSync(join(import.meta.dirname, name), join(Path.agent, name), { recursive: true });
  for (const hook of HOOKS) symlinkSync('hook', join(Path.agent, 'bin', hook));
  symlinkSync('call-agent', join(Path.agent, 'bin/pgbackrest-push'));

  // PostgreSQL needs a name for its uid, and peer authentication this one. A pod with another uid mounts this file.
  const accounts = { postgres: process.getuid?.(), howdah_monitor: 5433, root: 0 };
  const lines = Object.entries(accounts).map(([name, id = 0]) => `${name}:x:${id}:${id}::/tmp:/bin/bash\n`);
  writeFileSync(Path.passwd, lines.join(''));

  // Some builds of Node come with libraries, which it finds relative to itself. The C library is the image's.
  const prefix = dirname(dirname(process.execPath));
  const mapped = readFileSync('/proc/self/maps', 'utf8').match(/\/\S+/g) ?? [];
  for (const file of new Set(mapped.filter((file) => file.startsWith(`${prefix}/`)))) {
    const copy = join(Path.agent, 'node', relative(prefix, file));
    mkdirSync(dirname(copy), { recursive: true });
    copyFileSync(file, copy, constants.COPYFILE_FICLONE);
  }
}
