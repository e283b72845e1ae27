/** What ALTER SYSTEM sets wins over what Patroni writes. Where that would break what Howdah promises, it is undone. */
import type { Server } from '../data-plane.ts';
import type { Note } from '../model/note.ts';
import { inForce } from '../model/parameters.ts';
import type { Settings } from '../model/settings.ts';
import type { Pass } from '../status/pass.ts';

/** Patroni itself undoes those of recovery, and gives the port and the limits on the command line, which wins. */
const OWNED = [
  /^(default_transaction_read_only|synchronous_standby_names)$/,
  /^archive_(mode|command|library|timeout)$/,
  /^ssl($|_(ca|cert|key|crl|passphrase)_)|^(password_encryption|hba_file|ident_file)$|^unix_socket_/,
  /^(logging_collector|log_(destination|directory|filename|rotation_age|rotation_size))$/,
  /^howdah\./,
];

export function toUndo(altered: Record<string, string>, { synchrony }: Pick<Settings, 'synchrony'>): string[] {
  const kept = inForce(altered, synchrony !== 'off');
  return Object.keys(altered).filter((name) => OWNED.some((pattern) => pattern.test(name)) || !(name in kept));
}

export interface Altered {
  name: string;
  server: Server;
  names: string[];
}

/** The Event has no value, which may hold a secret. */
export async function undoAlterSystem(altered: Altered[], { kube }: Pass): Promise<Note | undefined> {
  let problem: Note | undefined;
  for (const { name, server, names } of altered) {
    const what = `ALTER SYSTEM had set ${names.join(', ')} on "${name}"`;
    const refusal = await server.resetSystem(names);
    if (refusal === undefined) {
      await kube.event('SettingUndone', `${what}. That is undone: use the Database's spec instead.`, 'Warning');
    } else {
      const message = `${what}, and that cannot be undone: ${refusal}. Take it out of postgresql.auto.conf there.`;
      problem ??= { reason: 'SettingAltered', message };
    }
  }
  return problem;
}
