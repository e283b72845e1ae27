/** postgresql.conf, for the servers that the agent starts by itself. */
import { attempt, programOf, versionOf } from './programs.ts';

export function confLines(settings: Record<string, string | number>): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name} = '${String(value).replaceAll(/['\\]/g, '$&$&')}'\n`)
    .join('');
}

/** As the files in this folder of data have it. Empty if they do not. */
export async function settingOf(data: string, name: string): Promise<string> {
  return (await attempt([programOf(await versionOf(data), 'postgres'), '-D', data, '-C', name])).stdout.replace(
    /\n$/,
    '',
  );
}

/** Without the image's own modules, which Patroni adds by their paths. */
export function usersLibraries(preloaded: string): string {
  return /^[-\w]+(,[-\w]+)*/.exec(preloaded)?.[0] ?? '';
}
