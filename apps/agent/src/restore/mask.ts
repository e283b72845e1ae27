/** `restoreFrom.mask`, on a server that has no port. */
import type { Bootstrap } from '@howdah/agent-protocol';
import { literal } from '@howdah/postgres/quoting';
import { AgentError } from '../failure.ts';
import { rollBackPrepared } from '../sessions.ts';
import { causeOf } from '../sql-errors.ts';
import type { Connect } from './recover.ts';

export async function mask(connect: Connect, scripts: Bootstrap['mask'] = []): Promise<void> {
  for (const [index, { database, sql }] of scripts.entries()) {
    try {
      // Rows that a policy hid, or that a prepared transaction committed later, would stay as they are.
      await using session = await connect({ database, settings: { search_path: 'public', row_security: 'off' } });
      await rollBackPrepared(session);
      await session.run(`DO ${literal(`BEGIN EXECUTE ${literal(sql)}; END`)}`);
      // The statistics have samples of the values, which whoever may read a table can see.
      await session.run('DELETE FROM pg_catalog.pg_statistic; DELETE FROM pg_catalog.pg_statistic_ext_data');
      await session.run('ANALYZE');
    } catch (error) {
      throw new AgentError('Refused', `mask[${index}] failed in "${database}": ${causeOf(error)}`);
    }
  }
}
