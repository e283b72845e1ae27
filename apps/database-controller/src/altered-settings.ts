/** What ALTER SYSTEM sets wins over what Patroni writes. Where that would break what Howdah promises, it is undone. */
import type { Database } from '@howdah/api';
import type { Context } from '@howdah/controller';
import type { Cluster } from './instances.ts';
import { inForce } from './parameters.ts';
import type { Note } from './report.ts';
import type { Settings } from './settings.ts';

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

/** On replicas too, since any of them may be the next primary. The Event has no value, which may hold a secret. */
export async function undoAlterSystem(
  { instances }: Cluster,
  settings: Settings,
  ctx: Context<Database>,
): Promise<Note | undefined> {
  let problem: Note | undefined;
  for (const { name, server, report } of instances) {
    const names = toUndo(report?.altered ?? {}, settings);
    if (!server || names.length === 0) continue;
    const what = `ALTER SYSTEM had set ${names.join(', ')} on "${name}"`;
    const refusal = await server.resetSystem(names);
    if (refusal === undefined) {
      await ctx.event('SettingUndone', `${what}. That is undone: use the Database's spec instead.`, 'Warning');
    } else {
      const message = `${what}, and that cannot be undone: ${refusal}. Take it out of postgresql.auto.conf there.`;
      problem ??= { reason: 'SettingAltered', message };
    }
  }
  return problem;
}
