import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock, type Clock } from '@howdah/clock';
import { exposeMetrics } from '@howdah/telemetry';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ConfigMap } from './builtin.ts';
import { connect, type ConnectOptions } from './http-kube.ts';

const OBJECT = JSON.stringify({ metadata: { name: 'a' } });
const WATCH = { resourceVersion: '1', timeoutSeconds: 60 };
type Handler = (response: ServerResponse, request: IncomingMessage, count: number) => unknown;

/** A client of a loopback server, on a clock that notes each wait and skips it. */
async function setUp(
  handler: Handler,
  { user = {}, prefix = '', ...options }: Partial<ConnectOptions> & { user?: object; prefix?: string } = {},
) {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => handler(response, request, requests.push(request)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const folder = mkdtempSync(join(tmpdir(), 'howdah-kube-'));
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  const kubeconfig = join(folder, 'kubeconfig');
  const config = {
    clusters: [{ name: 'c', cluster: { server: `http://${host}${prefix}`, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'u', user }],
    contexts: [{ name: 'c', context: { cluster: 'c', user: 'u', namespace: 'home' } }],
    'current-context': 'c',
  };
  writeFileSync(kubeconfig, JSON.stringify(config));

  const time = { now: 0, waits: [] as number[] };
  const clock: Clock = {
    ...systemClock,
    now: () => time.now,
    after(ms, action) {
      time.waits.push(ms);
      time.now += ms;
      return systemClock.after(0, action);
    },
  };
  const kube = connect({ userAgent: 'test', kubeconfig, clock, ...options });
  onTestFinished(() => kube[Symbol.asyncDispose]());
  const get = (signal?: AbortSignal) => kube.get(ConfigMap, { name: 'a', namespace: 'n' }, { signal });
  return { kube, get, requests, time, folder, host };
}

describe('a request', () => {
  it('goes below the path in the server address, with the user agent', async () => {
    const { kube, get, requests } = await setUp((response) => response.end(OBJECT), { prefix: '/clusters/one/' });
    await get();
    expect(requests).toMatchObject([
      { url: '/clusters/one/api/v1/namespaces/n/configmaps/a', headers: { 'user-agent': 'test' } },
    ]);
    expect(kube.namespace).toBe('home');
  });

  it('reuses connections', async () => {
    const { get, requests } = await setUp((response) => response.end(OBJECT));
    for (let i = 0; i < 10; i++) await get();
    expect(new Set(requests.map(({ socket }) => socket)).size).toBeLessThanOrEqual(2);
  });

  it('waits for the rate limit', async () => {
    const { get, time } = await setUp((response) => response.end(OBJECT), { rate: 10, burst: 2 });
    for (let i = 0; i < 4; i++) await get();
    expect(time.waits).toEqual([100, 100]);
  });

  it('ends with the reason of its signal, and closes its connection', async () => {
    const stop = new AbortController();
    const { get, requests } = await setUp(() => stop.abort(new Error('Enough.')));
    await expect(get(stop.signal)).rejects.toThrow('Enough.');
    await vi.waitFor(() => expect(requests[0]?.socket.destroyed).toBe(true));
  });

  it('is not sent once its signal has fired', async () => {
    const { get, requests } = await setUp((response) => response.end(OBJECT));
    await expect(get(AbortSignal.abort(new Error('Enough.')))).rejects.toThrow('Enough.');
    await get();
    expect(requests).toHaveLength(1);
  });

  it('is not sent if its signal fires while it waits for a connection', async () => {
    const stop = new AbortController();
    const { get, requests } = await setUp((response) => response.end(OBJECT));
    const abort = () => stop.abort(new Error('Enough.'));
    subscribe('undici:client:beforeConnect', abort);
    onTestFinished(() => void unsubscribe('undici:client:beforeConnect', abort));
    await expect(get(stop.signal)).rejects.toThrow('Enough.');
    await get();
    expect(requests).toHaveLength(1);
  });

  it('is not repeated after a 5xx, which may have been acted on, and is counted', async () => {
    const { get, requests, host } = await setUp((response) => response.writeHead(502).end('<html>'));
    await expect(get()).rejects.toMatchObject({ name: 'ApiError', code: 502 });
    expect(requests).toHaveLength(1);
    expect((await exposeMetrics()).body).toContain(
      `rest_client_requests_total{code="502",method="GET",host="${host}"} 1`,
    );
  });

  it('fails when the answer is cut short', async () => {
    const { get } = await setUp((response) => response.write('{"metadata"', () => response.destroy()));
    await expect(get()).rejects.toThrow('other side closed');
  });

  it('is refused for a context that the kubeconfig lacks', async () => {
    await expect(setUp(() => undefined, { context: 'other' })).rejects.toThrow('has no context "other"');
  });
});

describe('a 429', () => {
  it.each([
    ['7', 7000],
    ['', 1000],
    ['-5', 1000],
    ['86400', 60_000],
  ])('with Retry-After "%s" is repeated after %i ms', async (header, ms) => {
    const { get, time } = await setUp((response, _, count) =>
      count === 1 ? response.writeHead(429, { 'retry-after': header }).end() : response.end(OBJECT),
    );
    expect(await get()).toMatchObject({ metadata: { name: 'a' } });
    expect(time.waits).toEqual([ms]);
  });

  it('is given up on after ten attempts', async () => {
    const { get, requests } = await setUp((response) => response.writeHead(429).end());
    await expect(get()).rejects.toMatchObject({ code: 429 });
    expect(requests).toHaveLength(10);
  });
});

describe('credentials', () => {
  const tokens = (requests: IncomingMessage[]) => requests.map(({ headers }) => headers.authorization);

  it('in a token file are read again after a minute', async () => {
    const { get, requests, time, folder } = await setUp((response) => response.end(OBJECT), {
      user: { tokenFile: 'token' },
    });
    writeFileSync(join(folder, 'token'), 'old\n');
    await get();
    writeFileSync(join(folder, 'token'), 'new\n');
    await get();
    time.now += 61_000;
    await get();
    expect(tokens(requests)).toEqual(['Bearer old', 'Bearer old', 'Bearer new']);
  });

  it('are looked up again after a 401, but only once', async () => {
    const { get, requests, folder } = await setUp(
      (response) => {
        writeFileSync(join(folder, 'token'), 'new');
        response.writeHead(401).end();
      },
      { user: { tokenFile: 'token' } },
    );
    writeFileSync(join(folder, 'token'), 'old');
    await expect(get()).rejects.toMatchObject({ code: 401 });
    expect(tokens(requests)).toEqual(['Bearer old', 'Bearer new']);
  });

  it('from an exec plugin cost one run for many requests', async () => {
    const runs = join(mkdtempSync(join(tmpdir(), 'howdah-plugin-')), 'runs');
    onTestFinished(() => rmSync(join(runs, '..'), { recursive: true }));
    const script = `printf x >>"$0"; echo '{"status": {"token": "made"}}'`;
    const user = { exec: { command: 'sh', args: ['-c', script, runs] } };
    const { get, requests } = await setUp((response) => response.end(OBJECT), { user });
    await Promise.all([get(), get(), get()]);
    expect(tokens(requests)).toEqual(Array(3).fill('Bearer made'));
    expect(readFileSync(runs, 'utf8')).toBe('x');
  });
});

describe('a watch', () => {
  const line = (type: string, object: object) => `${JSON.stringify({ type, object })}\n`;

  it('asks for bookmarks, and reads events however they are cut up', async () => {
    const bytes = Buffer.from(
      line('ADDED', { metadata: { name: '🐘' } }) + line('DELETED', { metadata: { name: 'é' } }),
    );
    const { kube, requests } = await setUp((response) => {
      for (const byte of bytes) response.write(Buffer.of(byte));
      response.end();
    });
    const events: unknown[] = [];
    await kube.watch(ConfigMap, WATCH, (event) => events.push(event));
    expect(requests[0]?.url).toContain('allowWatchBookmarks=true');
    expect(events).toMatchObject([
      { type: 'ADDED', object: { metadata: { name: '🐘' } } },
      { type: 'DELETED', object: { metadata: { name: 'é' } } },
    ]);
  });

  it('fails with the code in an error event, and closes its connection', async () => {
    const expired = line('ERROR', { code: 410, reason: 'Expired', message: 'too old' });
    const { kube, requests } = await setUp((response) => response.write(expired));
    await expect(kube.watch(ConfigMap, WATCH, () => undefined)).rejects.toMatchObject({ code: 410, reason: 'Expired' });
    await vi.waitFor(() => expect(requests[0]?.socket.destroyed).toBe(true));
  });

  it('ends when its signal fires', async () => {
    const stop = new AbortController();
    const { kube } = await setUp((response) => response.write(line('ADDED', { metadata: {} })));
    const watching = kube.watch(ConfigMap, { ...WATCH, signal: stop.signal }, () => stop.abort(new Error('Enough.')));
    await expect(watching).rejects.toThrow('Enough.');
  });
});
