/** What the agent could not repair after the order in which text sorts had changed. */
import { REPAIRS_SETTING } from '@howdah/agent-protocol';
import { identifier, openSession, type Target } from '@howdah/postgres';
import * as z from 'zod';
import type { Unrepaired } from '../data-plane.ts';

export async function findUnrepaired(target: Target, database: string): Promise<Unrepaired> {
  await using session = await openSession(target, database);
  const { indexes, tables } = await session.row(
    z.object({ indexes: z.array(z.string()), tables: z.array(z.string()) }),
    `WITH noted AS (SELECT oid, relkind FROM pg_class WHERE oid::text = ANY (string_to_array(current_setting($1, true), ' ')))
     SELECT ARRAY(SELECT oid::regclass::text FROM noted JOIN pg_index ON indexrelid = oid WHERE NOT indisvalid ORDER BY 1) AS indexes,
            ARRAY(SELECT DISTINCT pg_partition_root(oid)::text FROM noted, pg_settings
                  WHERE relkind <> 'i' AND pg_partition_root(oid) IS NOT NULL
                    AND name = 'enable_partition_pruning' AND source = 'database' AND setting = 'off' ORDER BY 1) AS tables`,
    [REPAIRS_SETTING],
  );
  if (indexes.length + tables.length === 0)
    await session.run(`ALTER DATABASE ${identifier(database)} RESET ${REPAIRS_SETTING}`);
  return { indexes, tables };
}
