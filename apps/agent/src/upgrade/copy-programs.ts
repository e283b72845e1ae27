/**
 * An upgrade's init container, in one version's image: copies that version for a container of the other's.
 * Its programs take their libraries along, but for the C library, which cannot be had twice.
 */
import { copyFileSync, globSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { foldersOf, Path } from '@howdah/agent-protocol';
import { AgentError } from '../failure.ts';
import { attempt, requireVersion, run } from '../programs.ts';

const C_LIBRARY = /^(ld-linux.*|lib(c|m|dl|rt|mvec|pthread|resolv|util))\.so/;
/** Some files are links into /etc, and some links lead nowhere. */
const COPY = `cd "$1" && tar --create --dereference --ignore-failed-read --exclude={bitcode,include,'llvmjit*'} -- * |
  tar --extract --directory "$2"`;

export async function copyPrograms(version: number): Promise<void> {
  await requireVersion(version);
  const folders = foldersOf(version);
  for (const [name, folder] of Object.entries(folders)) {
    const to = join(Path.otherPrograms, name);
    // An init container runs again after its node has restarted.
    for (const entry of readdirSync(to)) rmSync(join(to, entry), { recursive: true });
    await run(['bash', '-o', 'pipefail', '-c', COPY, 'copy', folder, to], {
      explain: (output) => new AgentError('Error', output.slice(-400)),
    });
  }

  const home = join(Path.otherPrograms, 'lib');
  renameSync(join(home, 'bin'), join(home, 'programs'));
  for (const folder of ['bin', 'libraries']) mkdirSync(join(home, folder));
  for (const name of readdirSync(join(home, 'programs'))) {
    const launcher = `#!/bin/sh\nLD_LIBRARY_PATH=${folders.lib}/libraries exec ${folders.lib}/programs/${name} "$@"\n`;
    writeFileSync(join(home, 'bin', name), launcher, { mode: 0o755 });
  }

  const files = globSync(`${folders.lib}/{bin/*,lib/*.so}`).filter((path) => !path.includes('llvmjit'));
  const { stdout } = await attempt(['ldd', ...files]);
  for (const library of new Set(stdout.match(/(?<==> )\/\S+/g))) {
    if (!library.startsWith(folders.lib) && !C_LIBRARY.test(basename(library)))
      copyFileSync(library, join(home, 'libraries', basename(library)));
  }
}
