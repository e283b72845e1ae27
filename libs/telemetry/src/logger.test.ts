import { expect, it } from 'vitest';
import { createLogger } from './logger.ts';

function setUp() {
  const lines: string[] = [];
  return { lines, log: createLogger('info', { write: (line) => lines.push(line) }) };
}

it('writes one JSON object for each line at or above its level', () => {
  const { lines, log } = setUp();
  log.debug('Unseen');
  log.child({ controller: 'a' }).warn('Seen');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { level: 'warn', time: expect.stringMatching(/^\d{4}-.*Z$/), controller: 'a', msg: 'Seen' },
  ]);
});

it('logs an error and its cause, but nothing that hangs on either', () => {
  const { lines, log } = setUp();
  const cause = Object.assign(new Error('refused'), { password: 'hunter2' });
  log.error({ err: Object.assign(new TypeError('failed', { cause }), { query: 'hunter2' }) }, 'Oh');
  expect(JSON.parse(lines.join('')).err).toMatchObject({ type: 'TypeError', message: 'failed: refused' });
  expect(lines.join('')).not.toContain('hunter2');
});
