/** Runs Drizzle's own migrator before the server starts. */
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { Client } from 'pg';

const client = new Client({ connectionString: process.env.DATABASE_URL });
await client.connect();
// Several pods start at once. This lock belongs to the session, so the address must be the direct one.
await client.query('SELECT pg_advisory_lock(1)');
await migrate(drizzle(client), { migrationsFolder: '/drizzle' });
await client.end();
