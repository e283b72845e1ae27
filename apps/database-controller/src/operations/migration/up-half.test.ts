import { expect, test } from 'vitest';
import { upHalf } from './up-half.ts';

const [UP, DOWN] = ['CREATE TABLE t ();', 'DROP TABLE t;'];
const MARKERS = [
  ['-- migrate:up', '-- migrate:down'],
  ['-- migrate:up transaction:false', '-- migrate:down transaction:false'],
  ['-- +goose Up', '-- +goose Down'],
  ['-- +migrate Up notransaction', '-- +migrate Down'],
  ['# --- !Ups', '# --- !Downs'],
  ['-- migration.sql --', '-- down.sql --'],
  ['', '-- //@UNDO'],
  ['', '---- create above / drop below ----'],
  ['-- Up Migration', '-- Down Migration'],
  ['-- ==== UP ====', '-- ==== DOWN ===='],
  ['/* up */', '/* down */'],
];
const SAVED = {
  'as it is': (text) => text,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with CR': (text) => text.replaceAll('\n', '\r'),
  'with a BOM': (text) => `\uFEFF${text}`,
  'in capitals': (text) => text.toUpperCase(),
  indented: (text) => text.replaceAll(/^/gm, '\t '),
  'with spaces at the ends': (text) => text.replaceAll('\n', ' \u00A0\n'),
  'with no space after the dashes': (text) => text.replaceAll('-- ', '--'),
};

test.each(MARKERS)('of %j and %j only the up half is left, however it is saved', (up, down) => {
  for (const [how, save] of Object.entries(SAVED)) {
    const { sql, unclearLine } = upHalf(save(`${up}\n${UP}\n${down}\n${DOWN}\n`));
    expect([sql.trim().toUpperCase(), unclearLine], how).toEqual([UP.toUpperCase(), undefined]);
  }
});

test('halves may come in any order and number, and each line keeps its place', () => {
  const text = '-- migrate:down\na\n-- migrate:up\nb\n-- migrate:down\nc\n-- migrate:up\n-- Rollback\nd';
  expect(upHalf(text)).toEqual({ sql: '\n\n\nb\n\n\n\n-- Rollback\nd' });
});

test.each([
  `\uFEFF${UP}\r\n`,
  `-- +goose Up\n${UP}`,
  `-- Down to business\n${UP}`,
  `${UP}\n-- Rollback:\n-- ${DOWN}\n`,
  `/*\n-- Rollback\n${DOWN}\n*/\n${UP}`,
  `--changeset ann:1\n${UP}\n--rollback ${DOWN}\n--changeset ann:2\n${UP}`,
])('%j runs whole', (sql) => {
  expect(upHalf(sql)).toEqual({ sql });
});

test.each([
  `${UP}\n-- Down Migration\n${DOWN}`,
  `-- migrate:up\n-- down\n${DOWN}`,
  `${UP}\r\n-- UNDO (run by hand):\r\n${DOWN}`,
  `\n${UP} -- migrate:down\n${DOWN}`,
])('%j is in unclearLine', (sql) => {
  expect(upHalf(sql).unclearLine).toBe(2);
});
