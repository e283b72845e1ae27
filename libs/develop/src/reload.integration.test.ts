import { mkdirSync, mkdtempDisposableSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runWithReload } from './reload.ts';

const PROGRAM = `
import { colour } from './deep/colour.mjs';
const log = (msg) => console.log(JSON.stringify({ level: 'info', time: new Date(), object: 'n/a', msg }));
process.on('SIGTERM', () => (log('stopping ' + colour), process.exit()));
setInterval(() => log(process.argv[2] + ' ' + colour), 50);
`;

it('shows readable logs, reloads when an imported file changes, and lets the program stop cleanly', async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'howdah-dev-'));
  mkdirSync(join(folder.path, 'deep'));
  // As many editors save.
  const paint = (colour: string) => {
    writeFileSync(join(folder.path, 'draft'), `export const colour = '${colour}';`);
    renameSync(join(folder.path, 'draft'), join(folder.path, 'deep/colour.mjs'));
  };
  writeFileSync(join(folder.path, 'main.mjs'), PROGRAM);
  paint('red');

  let shown = '';
  const shows = (text: string) => vi.waitFor(() => expect(shown).toContain(text), { timeout: 30_000 });
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const running = runWithReload({
    wrapper: ['env'],
    main: [join(folder.path, 'main.mjs'), 'painting'],
    folders: [folder.path],
    env: process.env,
    output: { write: (text) => (shown += stripVTControlCharacters(text)) },
    signal: stopping.signal,
  });
  await shows('] INFO: n/a: painting red\n');
  paint('blue');
  await shows('painting blue');
  paint("no string's end");
  await shows('exit code 1');
  paint('green');
  await shows('painting green');
  stopping.abort();

  expect(await running).toBe(0);
  expect(shown.match(/stopping \w+/g)).toEqual(['stopping red', 'stopping blue', 'stopping green']);
});
