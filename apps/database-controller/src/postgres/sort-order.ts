/** What the agent could not repair after the order in which text sorts had changed. */
import { REPAIRS_SETTING } from '@howdah/agent-protocol';
import { identifier, openSession, type Target } from '@howdah/postgres';
import { z } from 'zod';
import type { Repair } from '../data-plane.ts';

export async function nextRepair(target: Target, database: string): Promise<Repair | undefined> {
  await using session = await openSession(target, database);
  const [repair] = await session.rows(
    z.object({ relation: z.string(), isIndex: z.boolean() }),
    `SELECT c.oid::regclass::text AS relation, indexrelid IS NOT NULL AS "isIndex"
     FROM pg_class c LEFT JOIN pg_index ON indexrelid = c.oid
     WHERE c.oid::text = ANY (string_to_array(current_setting($1, true), ' '))
       AND coalesce(NOT indisvalid, (SELECT source = 'database' AND setting = 'off' FROM pg_settings WHERE name = 'enable_partition_pruning'))
     ORDER BY 1 LIMIT 1`,
    [REPAIRS_SETTING],
  );
  if (!repair) await session.run(`ALTER DATABASE ${identifier(database)} RESET ${REPAIRS_SETTING}`);
  return repair;
}
