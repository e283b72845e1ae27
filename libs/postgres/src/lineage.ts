/** The data itself says which lineage it belongs to, in a comment that only a superuser can write. */
import * as z from 'zod';
import { literal } from './quoting.ts';
import type { Session } from './session.ts';

const PREFIX = 'howdah lineage ';

export async function readLineage(session: Session): Promise<string | undefined> {
  const { comment } = await session.row(
    z.object({ comment: z.string().nullable() }),
    `SELECT shobj_description('postgres'::regrole, 'pg_authid') AS comment`,
  );
  return comment?.startsWith(PREFIX) ? comment.slice(PREFIX.length) : undefined;
}

export function writeLineage(session: Session, lineage: string): Promise<void> {
  return session.run(`COMMENT ON ROLE postgres IS ${literal(PREFIX + lineage)}`);
}
