export interface Mount {
  /** The part of the file system that is mounted. */
  readonly root: string;
  readonly point: string;
  readonly type: string;
  readonly options: readonly string[];
}

/** Parses /proc/<pid>/mountinfo. */
export function parseMountinfo(text: string): Mount[] {
  return text
    .split('\n')
    .filter((line) => line !== '')
    .map((line) => {
      const [mount = '', fileSystem = ''] = line.split(' - ');
      const [, , , root = '', point = ''] = mount.split(' ');
      const [type = '', , options = ''] = fileSystem.split(' ');
      return { root: unescapeOctal(root), point: unescapeOctal(point), type, options: options.split(',') };
    });
}

function unescapeOctal(path: string): string {
  return path.replaceAll(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
}

export function isWithin(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}
