/** Volumes as folders, with the owners and modes that the kubelet gives them in a pod with an `fsGroup`. */
import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { POSTGRES_ID } from './container.ts';

export function writableVolume(folder) {
  mkdirSync(folder, { recursive: true });
  chownSync(folder, 0, POSTGRES_ID);
  chmodSync(folder, 0o2777);
  return folder;
}

/** A Secret's or a ConfigMap's, whose files are links through `..data`. */
export function projectedVolume(folder, files = {}, mode = 0o644) {
  const version = writableVolume(mkdtempSync(`${writableVolume(folder)}/..version-`));
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(version, name), text);
    chmodSync(join(version, name), mode);
    if (!lstatSync(join(folder, name), { throwIfNoEntry: false }))
      symlinkSync(join('..data', name), join(folder, name));
  }
  symlinkSync(basename(version), join(folder, '..next'));
  renameSync(join(folder, '..next'), join(folder, '..data'));
  return folder;
}
