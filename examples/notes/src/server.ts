/** `POST /` stores its body as a note, and `GET /` lists the newest. */
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { desc, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Pool } from 'pg';
import { notes } from './schema.ts';

const LONGEST_NOTE_BYTES = 10_000;

const pool = new Pool({
  connectionString: process.env.DATABASE_URL,
  statement_timeout: 10_000,
  // Less than the pooler's grace period, so its connections have all left a pod that is being replaced.
  maxLifetimeSeconds: 20,
});
pool.on('error', ({ message }) => console.error(`An idle connection has ended: ${message}`));

const db = drizzle(pool);
const add = db
  .insert(notes)
  .values({ body: sql.placeholder('body') })
  .returning()
  .prepare('add');
const newest = db.select().from(notes).orderBy(desc(notes.id)).limit(20).prepare('newest');

async function answer(request: IncomingMessage): Promise<[status: number, body: unknown]> {
  if (request.method !== 'POST') return [200, await newest.execute()];
  if (!(Number(request.headers['content-length']) <= LONGEST_NOTE_BYTES)) return [413, 'The note is too long.'];
  const [note] = await add.execute({ body: await text(request) });
  return [201, note];
}

const server = createServer((request, response) => {
  void answer(request)
    .catch((): [number, string] => [503, 'The database cannot be reached. Try again.'])
    .then(([status, body]) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
    );
}).listen(8080);
process.once('SIGTERM', () => server.close(() => void pool.end()));
