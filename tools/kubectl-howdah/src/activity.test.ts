import { expect, test } from 'vitest';
import { renderActivity } from './activity.ts';

const session = { pid: 7, role: 'web', database: 'app', state: 'active', seconds: 3, waitsFor: 'Lock:relation' };

test('a session is one line, whatever its query, and names a prepared transaction that blocks it', () => {
  const sessions = [{ ...session, blockedBy: [0, 9], query: `SELECT\n\t${'x'.repeat(500)}` }];
  const [, line, blank] = renderActivity({ sessions, statements: [] }).split('\n');
  expect(line).toMatch(/^7 +web +app +active +3s +Lock:relation +prepared,9 +SELECT x{90}\.\.\.$/);
  expect(blank).toBe('');
});

test('with nothing to show, it says so and how to get more', () => {
  expect(renderActivity({ sessions: [], statements: null })).toMatch(/^No session .*\n\n.*pg_stat_statements/);
});
