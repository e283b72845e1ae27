/** The README's own commands. This file comes last, because it stops the sandbox. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { leftovers } from '@howdah/sandbox';
import { expect, onTestFinished, test } from 'vitest';
import { command, eventually, Namespace, npm, SANDBOX } from '../cluster.ts';

const samples = new Namespace('default');
const blocks = (language) =>
  [...readFileSync('README.md', 'utf8').matchAll(new RegExp('```' + language + '\\n(.*?)```', 'gs'))].map(
    ([, text]) => text,
  );

test("the README's manifest is the sample that npm start applied", async () => {
  expect(blocks('yaml')[0]).toBe(readFileSync('config/samples/shop.yaml', 'utf8'));
  await samples.kubectl(['scale', 'pgdb/shop', '--replicas=3']);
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

/** Clones, by URL, a repository of its own that has this working tree as its one commit. */
async function cloneWorkingTree() {
  const folder = mkdtempSync(join(tmpdir(), 'howdah-clone-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [origin, clone] = [join(folder, 'origin.git'), join(folder, 'my projects', 'howdah')];
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgSign=false'];
  const git = (...args) => command('git', [`--git-dir=${origin}`, '--work-tree=.', ...identity, ...args]);
  await command('git', ['init', '--bare', origin]);
  await git('add', '--all');
  await git('commit', '--no-verify', '--message=The working tree');
  await command('git', ['clone', pathToFileURL(origin).href, clone]);
  return clone;
}

test('npm stop leaves no process, mount or cgroup', async () => {
  await samples.admin('shop', 'DROP TABLE IF EXISTS survivor; CREATE TABLE survivor AS SELECT 42 AS n');
  expect(leftovers(SANDBOX).map(({ kind }) => kind)).toEqual(expect.arrayContaining(['process', 'mount', 'cgroup']));
  await npm('stop');
  expect(leftovers(SANDBOX)).toEqual([]);
});

test('the next npm start has the data, and works from a fresh clone in a path with a space', async () => {
  const clone = await cloneWorkingTree();
  // Nothing of this checkout is on a newcomer's PATH, and npm's own variables would lead back to it.
  const PATH = process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':');
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(package_.*|config_local_prefix)|NX_.*|INIT_CWD)$/.test(name),
  );
  const variables = { ...Object.fromEntries(inherited.map((name) => [name, undefined])), PATH };
  const said = await command('env', [`--chdir=${clone}`, 'npm', 'start'], '', variables);
  expect(said).toContain('Database "shop" is Ready.');
  expect(await eventually(() => samples.admin('shop', 'SELECT n FROM survivor'))).toBe('42');
});
