import { createAuthority, issue } from '@howdah/pki';
import { Random } from '@howdah/testing';
import { Client } from 'pg';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { z } from 'zod';
import { awkwardValues, FELT, Felt } from './awkward.fixture.ts';
import { identifier, literal } from './quoting.ts';
import { isSetOnRole, setOnRole } from './role-settings.ts';
import { startPostgres, type Postgres } from './server.fixture.ts';
import { sessionSettings } from './session-settings.ts';
import { openSession, type Target } from './admin-session.ts';
import type { Session } from './session.ts';

let postgres: Postgres;
let target: Target;
let felt: Felt[];

beforeAll(async () => {
  const now = Date.now();
  const authority = await createAuthority('Test', now);
  const server = await issue(authority, { commonName: 'server', dnsNames: ['db'] }, now);
  postgres = await startPostgres({ ca: authority.cert, ...server });
  const tls = { ca: authority.cert, ...(await issue(authority, { commonName: 'postgres', dnsNames: [] }, now)) };
  const { signal } = new AbortController();
  target = { host: '127.0.0.1', port: postgres.port, version: 17, serverName: 'db', tls, signal };
  await using session = await openSession(target);
  felt = (await session.row(z.object({ settings: z.array(Felt) }), FELT)).settings;
  await session.run('CREATE ROLE owner');
});
afterAll(() => postgres?.[Symbol.asyncDispose]());

/** Why each setting that is not in the list may stay as the user has it. */
const LEFT_ALONE = {
  'changes a plan or its speed, and no result':
    /^(enable_|geqo_|jit_|cpu_|parallel_|m(ax|in)_parallel_|vacuum_|commit_)|_(cost|collapse_limit|io_concurrency)$|^(constraint_exclusion|cursor_tuple_fraction|effective_cache_size|plan_cache_mode|recursive_worktable_factor|synchronize_seqscans|debug_parallel_query|hash_mem_multiplier|(maintenance|logical_decoding)_work_mem|temp_buffers|io_combine_limit|backend_flush_after|gin_pending_list_limit|deadlock_timeout|max_stack_depth|wal_(compression|init_zero|recycle|skip_threshold))$/,
  'changes only what is logged or counted':
    /^(log_|track_|trace_)|^(backtrace_functions|compute_query_id|debug_pretty_print|escape_string_warning|stats_fetch_consistency|update_process_title|application_name)$/,
  'only finds a dead peer sooner': /^(tcp_keepalives_|client_connection_check_interval$)/,
  "is about the user's own tables, roles and subscriptions":
    /^(default_(statistics_target|text_search_config|toast_compression)|createrole_self_grant|password_encryption|scram_iterations|event_triggers|composite_type_mismatch|debug_logical_replication_streaming)$/,
  'ends with the transaction of the login': /^transaction_(isolation|read_only|deferrable)$/,
  'is refused as a parameter where it does harm, and no Owner can set it for a session of ours':
    /^(allow_|ignore_)|^(post_auth_delay|zero_damaged_pages|lo_compat_privileges|debug_discard_caches|wal_(consistency_checking|sender_timeout)|dynamic_library_path|extension_destdir|output_plugin_libraries)$/,
};

it('sets every setting that a session can feel, or has a reason not to', () => {
  const listed = sessionSettings(17, { superuser: true });
  const forgotten = felt
    .map(({ name }) => name)
    .filter((name) => !(name in listed) && !Object.values(LEFT_ALONE).some((pattern) => pattern.test(name)));
  expect(forgotten).toEqual([]);
});

/** Reads, writes, makes an error, and goes on. */
async function probe(session: Session): Promise<unknown> {
  await session.run('CREATE TABLE public.probe (n int PRIMARY KEY); INSERT INTO public.probe VALUES (1)');
  await expect(session.run('INSERT INTO public.probe VALUES (1)')).rejects.toThrow('duplicate key');
  const row = await session.row(
    z.unknown(),
    String.raw`SELECT current_user, '2020-01-02 03:04 EST'::timestamptz::text AS time, '01/02/2020'::date::text AS day,
            '1 day 1s'::interval::text AS span, 'a\b' AS text, 'é'::bytea::text AS bytes, (0.1::float8 + 0.2)::text AS sum,
            NULL = NULL AS unknown, '{NULL}'::text[] AS list, quote_ident('a') AS name, pg_sleep(0.01)::text AS slept,
            current_setting('transaction_isolation') AS isolation, (SELECT count(*) > 0 FROM pg_settings) AS large,
            (SELECT count(*) FROM public.probe a JOIN public.probe b USING (n) JOIN public.probe c USING (n)) AS joined`,
  );
  await session.run('DROP TABLE public.probe');
  return row;
}

it.each([1, 2, 3, 4, 5, 6])('works as ever in a database whose owner has set everything: seed %d', async (seed) => {
  const random = new Random(seed);
  await using admin = await openSession(target);
  const name = `awkward_${seed}`;
  await admin.run(`CREATE DATABASE ${name} OWNER owner`);
  const listed = sessionSettings(17, { superuser: true });
  const settings = felt
    .filter(({ name, context }) => (context === 'user' || name in listed) && !/^transaction_[ird]/.test(name))
    .map((setting) => [setting.name, random.pick(awkwardValues(setting))]);
  for (const [setting, value] of [...settings, ['role', 'owner'], ['session_authorization', 'owner']])
    if (value) await admin.run(`ALTER DATABASE ${name} SET ${identifier(setting)} = ${literal(value)}`);

  await using session = await openSession(target, name);
  expect(await probe(session)).toEqual(await probe(admin));
});

it('gives a role the settings, over those of a database, and can tell that it has them', async () => {
  await using admin = await openSession(target);
  await admin.run('CREATE DATABASE strict');
  await admin.run(`CREATE ROLE program LOGIN PASSWORD 'p'; ALTER DATABASE strict SET temp_file_limit = 0;
                   ALTER DATABASE strict SET DateStyle = German; ALTER DATABASE strict SET TimeZone = 'Asia/Tokyo'`);
  const overrides = { statement_timeout: '5s', TimeZone: undefined, log_min_messages: 'fatal' };
  const isSet = () => admin.row(z.unknown(), `SELECT ${isSetOnRole('program', overrides)} AS set`);
  expect(await isSet()).toEqual({ set: false });
  await setOnRole(admin, 'program', overrides);
  expect(await isSet()).toEqual({ set: true });

  const ssl = { ca: target.tls.ca, checkServerIdentity: () => undefined };
  const client = new Client({
    host: target.host,
    port: target.port,
    database: 'strict',
    user: 'program',
    password: 'p',
    ssl,
  });
  await client.connect();
  const { rows } = await client
    .query(`SELECT array_agg(current_setting(name)) AS values FROM unnest($1::text[]) name`, [
      ['DateStyle', 'temp_file_limit', 'statement_timeout', 'TimeZone'],
    ])
    .finally(() => client.end());
  expect(rows[0].values).toEqual(['ISO, MDY', '-1', '5s', 'Asia/Tokyo']);
});
