/** The README's own commands. This file comes last, because it stops the sandbox. */
import { readFileSync } from 'node:fs';
import { leftovers } from '@howdah/sandbox';
import { expect, test } from 'vitest';
import { command, eventually, Namespace, npm, SANDBOX } from './cluster.ts';

const samples = new Namespace('default');
const blocks = (language) =>
  [...readFileSync('README.md', 'utf8').matchAll(new RegExp('```' + language + '\\n(.*?)```', 'gs'))].map(
    ([, text]) => text,
  );

test("the README's manifest is the sample that npm start applied", async () => {
  expect(blocks('yaml')[0]).toBe(readFileSync('config/samples/shop.yaml', 'utf8'));
  for (const object of ['pgdb/shop', 'pguser/shop-app', 'pgbackup/first']) await samples.until(object);
});

test("the README's commands log in and restore", async () => {
  const scripts = blocks('sh').filter((script) => script.includes('kubectl'));
  expect(scripts.length).toBeGreaterThan(0);
  let output = '';
  for (const script of scripts) output += await command('bash', ['-euo', 'pipefail', '-c', script]);
  expect(output).toMatch(/shop-app.*app/);
  await samples.until('pgdb/shop-copy');
  await samples.kubectl(['delete', 'pgdb/shop-copy']);
});

test('npm stop leaves no process, mount or cgroup, and the next npm start has the data', async () => {
  await samples.admin('shop', 'DROP TABLE IF EXISTS survivor; CREATE TABLE survivor AS SELECT 42 AS n');
  expect(leftovers(SANDBOX).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['process', 'mount', 'cgroup']));
  await npm('stop');
  expect(leftovers(SANDBOX)).toEqual([]);

  await npm('start');
  expect(await eventually(() => samples.admin('shop', 'SELECT n FROM survivor'))).toBe('42');
});
