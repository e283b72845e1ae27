import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { createAuthority, issue } from '@howdah/pki';
import { inSpan, startTracing } from '@howdah/telemetry';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { identifier, literal } from './quoting.ts';
import { startPostgres, type Postgres } from './server.fixture.ts';
import { openSession, type Target } from './admin-session.ts';
import { sqlState, type Session } from './session.ts';

/** In every name and value below, so that one search finds any of them. */
const SECRET = 'hunter2';
const ERROR = 2;

let postgres: Postgres;
let tls: Target['tls'];

beforeAll(async () => {
  const now = Date.now();
  const authority = await createAuthority('Test', now);
  const server = await issue(authority, { commonName: 'server', dnsNames: ['db'] }, now);
  postgres = await startPostgres({ ca: authority.cert, ...server });
  tls = { ca: authority.cert, ...(await issue(authority, { commonName: 'postgres', dnsNames: [] }, now)) };
});
afterAll(() => postgres?.[Symbol.asyncDispose]());
afterEach(() => void vi.unstubAllEnvs());

/** What a loopback collector receives of a pass that does this work: every byte, and the spans in order. */
async function traced(work: (session: Session) => Promise<unknown>) {
  const bodies: string[] = [];
  await using collector = createServer(async (request, response) => {
    bodies.push(await text(request));
    response.end('{}');
  });
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('OTEL_EXPORTER_OTLP_ENDPOINT', `http://127.0.0.1:${(collector.address() as AddressInfo).port}`);

  const tracing = await startTracing('test', process.env);
  await inSpan('pass', {}, async () => {
    const { signal } = new AbortController();
    await using session = await openSession({
      host: '127.0.0.1',
      port: postgres.port,
      version: 17,
      serverName: 'db',
      tls,
      signal,
    });
    await work(session);
  }).finally(() => tracing[Symbol.asyncDispose]());

  const spans = bodies.flatMap((body) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  return { sent: bodies.join(), statements: spans.slice(0, -1), pass: spans.at(-1) };
}

it('gives each statement a span inside the current one, with its verb and no name or value', async () => {
  const role = identifier(`role-${SECRET}`);
  const Row = z.object({ value: z.string() });
  const { sent, statements, pass } = await traced(async (session) => {
    await session.run(`CREATE ROLE ${role}`);
    await session.run(`\n  ALTER ROLE ${role} PASSWORD ${literal(SECRET)}`);
    expect(await session.row(Row, 'SELECT $1::text AS value', [SECRET])).toEqual({ value: SECRET });
    expect(await session.rows(Row, `SELECT ${literal(SECRET)} AS value`)).toEqual([{ value: SECRET }]);
  });

  expect(sent).not.toContain(SECRET);
  expect(
    statements.map(({ name, parentSpanId, attributes }) => ({
      name,
      parentSpanId,
      attributes: Object.fromEntries(attributes.map(({ key, value }) => [key, value.stringValue])),
    })),
  ).toEqual(
    ['CREATE', 'ALTER', 'SELECT', 'SELECT'].map((verb) => ({
      name: `sql ${verb}`,
      parentSpanId: pass.spanId,
      attributes: { 'db.system.name': 'postgresql', 'db.namespace': 'postgres', 'db.operation.name': verb },
    })),
  );
});

it('gives statements that are sent together one span, named for the first', async () => {
  const { statements } = await traced((session) => session.run('CREATE ROLE brief; DROP ROLE brief'));
  expect(statements.map(({ name }) => name)).toEqual(['sql CREATE']);
});

it('marks the span of a role statement that fails, and keeps its password out', async () => {
  const { sent, statements } = await traced(async (session) => {
    const failure = await session.run(`ALTER ROLE missing PASSWORD ${literal(SECRET)}`).catch(sqlState);
    expect(failure).toBe('42704');
  });
  expect(statements).toMatchObject([{ name: 'sql ALTER', status: { code: ERROR } }]);
  expect(sent).not.toContain(SECRET);
});

it.each<[string, string, string[]?]>([
  ['a value', 'SELECT $1::integer', [SECRET]],
  ['the statement', `ALTER ROLE postgres PASSWORD NULL ${literal(SECRET)}`],
])('keeps out of the span an error that quotes %s', async (_, sql, values) => {
  const { sent } = await traced((session) => session.run(sql, values).catch(sqlState));
  expect(sent).not.toContain(SECRET);
});
