import { expect, test } from 'vitest';
import { SEVERITIES } from './cli/severity.ts';
import { isAtLeast, readable } from './log-line.ts';
import { printable } from './text.ts';

const postgres = {
  timestamp: '2026-12-01 10:00:00.123 UTC',
  user: 'web',
  dbname: 'app',
  pid: 7,
  error_severity: 'ERROR',
};

test.each([
  [
    "PostgreSQL's",
    { ...postgres, message: 'no', detail: 'Really.' },
    '2026-12-01 10:00:00 postgres ERROR   web@app: no\n    detail: Really.',
  ],
  [
    "Patroni's",
    { timestamp: '2026-12-01T10:00:00Z', level: 'INFO', message: 'no action', logger: 'patroni' },
    '2026-12-01 10:00:00 patroni  INFO    no action',
  ],
  [
    "the agent's",
    { timestamp: '2026-12-01T10:00:00Z', level: 'INFO', message: 'done', logger: 'agent' },
    '2026-12-01 10:00:00 agent    INFO    done',
  ],
  [
    'one in another zone, which stays',
    { ...postgres, timestamp: '2026-12-01 11:00:00.123 CET', message: 'a\nb' },
    '2026-12-01 11:00:00.123 CET postgres ERROR   web@app: a\n    b',
  ],
])('%s line is made readable', (_, entry, text) => expect(readable(JSON.stringify(entry))).toBe(text));

test.each(['plain words', '{"other":"json"}', '{"timestamp":"cut off', ''])('"%s" goes through as it is', (line) => {
  expect(readable(line)).toBe(line);
});

test.each([
  [{ logger: 'patroni', level: 'INFO', message: 'no action. I am (db-0), the leader with the lock' }, 'debug'],
  [{ logger: 'patroni', level: 'INFO', message: 'promoted self to leader' }, 'info'],
  [{ error_severity: 'LOG', message: 'no action.' }, 'info'],
  [{ message: 'pg_rewind: Done!' }, 'info'],
  [{ logger: 'agent', level: 'WARNING', message: '' }, 'warning'],
  [{ error_severity: 'ERROR', message: '' }, 'error'],
  [{ error_severity: 'PANIC', message: '' }, 'fatal'],
  [{ logger: 'patroni', level: 'CRITICAL', message: '' }, 'fatal'],
])('%j counts as %s', (entry, severity) => {
  const line = JSON.stringify({ timestamp: '', ...entry });
  expect(SEVERITIES.findLast((least) => isAtLeast(least, line))).toBe(severity);
});

test('a message cannot steer the terminal', () => {
  expect(printable('a\u001b[2J\r\tb\n')).toBe('a\uFFFD[2J\uFFFD\tb\n');
});
