/**
 * Usage: node gather-node.mts FOLDER
 *
 * Makes a root file system of this Debian's Node and the libraries that it loads. Node has its own CA roots and time
 * zones. The records of the libraries' packages come along, where scanners look for them in an image without dpkg.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readlinkSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const [root = ''] = process.argv.slice(2);
const NODE = '/usr/local/bin/node';
const output = (program: string, ...args: string[]): string => spawnSync(program, args, { encoding: 'utf8' }).stdout;

/** Copies the file itself, even if the path is a link, into the folder that the path really leads to. */
function take(path: string): void {
  cpSync(realpathSync(path), join(root, realpathSync(dirname(path)), basename(path)));
}

process.umask(0o022);
for (const folder of [dirname(NODE), '/var/lib/dpkg/status.d']) mkdirSync(root + folder, { recursive: true });
for (const link of ['/lib', '/lib64'].filter(existsSync)) symlinkSync(readlinkSync(link), root + link);

take(process.execPath);
if (process.execPath !== NODE) symlinkSync(process.execPath, root + NODE);
['/usr/local/LICENSE', '/etc/os-release', '/etc/debian_version'].filter(existsSync).forEach(take);

for (const library of output('ldd', process.execPath).match(/\/\S*/g) ?? []) {
  take(library);
  // A library that came with Node belongs to no package.
  const [owner] = output('dpkg-query', '--search', realpathSync(library)).split(':');
  if (!owner) continue;
  writeFileSync(`${root}/var/lib/dpkg/status.d/${owner}`, output('dpkg-query', '--status', owner));
  const copyright = `/usr/share/doc/${owner}/copyright`;
  cpSync(realpathSync(copyright), root + copyright);
}

writeFileSync(`${root}/etc/nsswitch.conf`, 'hosts: files dns\n');
writeFileSync(`${root}/etc/passwd`, 'controller:x:65532:65532::/nonexistent:/nonexistent\n');
writeFileSync(`${root}/etc/group`, 'controller:x:65532:\n');
