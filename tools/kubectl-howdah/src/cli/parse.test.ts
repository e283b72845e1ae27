import { afterEach, expect, test, vi } from 'vitest';
import { Kubectl } from '../kubectl.ts';
import { COMMANDS } from './commands.ts';
import { complete } from './complete.ts';
import { parse } from './parse.ts';

const words = (line: string): string[] => line.split(' ');

afterEach(() => vi.restoreAllMocks());

test.each([
  'status shop -o json --context prod',
  '--context prod -ojson status shop',
  '--context=prod status -o=json pgdb/shop',
  '-n status --output json status --context prod shop',
])('flags may stand anywhere, in any of their spellings: %s', (line) => {
  const { definition, invocation } = parse(words(line));
  expect(definition).toBe(COMMANDS.get('status'));
  expect([invocation.names, invocation.flags]).toEqual([['shop'], { output: 'json' }]);
  expect(invocation.kubectl.clusterFlags).toEqual(['--context=prod']);
});

test('a credential is never part of a command that is suggested', () => {
  expect(
    parse(words('doctor --token=t0 --password=p0 --server=https://u:p@host')).invocation.kubectl.clusterFlags,
  ).toEqual([]);
});

test("what follows -- is psql's, even if it looks like ours", () => {
  expect(parse(words('psql shop -- --help -n')).invocation.rest).toEqual(['--help', '-n']);
});

test.each([
  ['backup --dry-run shop --timeout 1h30m5s --wait=false', { dryRun: 'server', timeout: 5_405_000, wait: false }],
  ['--verify --name status backup shop', { verify: true, name: 'status' }],
  ['logs -f shop --tail -1', { follow: true, tail: '-1' }],
  ['logs -pc prepare shop --follow=false', { previous: true, container: 'prepare', follow: false }],
  ['report shop --logs=false --insecure-skip-tls-verify', { logs: false }],
])('a flag takes the next word only if it must have a value: %s', (line, flags) => {
  const { invocation } = parse(words(line));
  expect([invocation.names, invocation.flags]).toEqual([['shop'], flags]);
});

test.each([
  ['2026-12-29 15:41:09.401986+00', '2026-12-29T15:41:09.401986+00:00'],
  [' 2026-12-29 15:41:09-03:30 ', '2026-12-29T15:41:09-03:30'],
  ['2026-12-29 15:41:09 +0545', '2026-12-29T15:41:09+05:45'],
  ['2026-12-29 15:41:09.401 UTC', '2026-12-29T15:41:09.401Z'],
  ['2026-12-29T15:41:09Z', '2026-12-29T15:41:09Z'],
  ['2026-12-29T15:41:09+01:00', '2026-12-29T15:41:09+01:00'],
])('--time takes "%s"', (given, time) => {
  expect(parse(['restore', 'a', 'b', '--time', given]).invocation.flags).toEqual({ time });
});

test('a flag that kubectl is given twice reaches it twice', () => {
  const { kubectl } = parse(words('--cluster a doctor --cluster=b')).invocation;
  expect(kubectl.clusterFlags).toEqual(['--cluster=a', '--cluster=b']);
});

test.each([
  ['user/a', 'users'],
  ['pgbackup/a', 'backups'],
  ['databases.howdah.dev/a', 'databases'],
  ['a', undefined],
])('doctor takes %s', (word, kind) => {
  expect(parse(['doctor', word]).invocation).toMatchObject({ names: ['a'], kind });
});

test.each([
  ['stats shop', /unknown command 'stats'\n.*Did you mean status/],
  ['-n store', /give a command/],
  ['status', /missing .*'DATABASE'\nSee "kubectl howdah status --help"/],
  ['fence shop', /missing .*'INSTANCE'/],
  ['status shop other', /too many arguments/],
  ['psql shop other', /too many arguments/],
  ['status shop -- other', /nothing after --/],
  ['restore shop Shop', /"Shop" is not a name/],
  ['status user/shop', /"user\/shop" is not a name/],
  ['status shop -o yaml', /--output.* are json/],
  ['backup shop -o yaml', /only with --dry-run/],
  ['switchover shop --dry-run', /unknown option '--dry-run'/],
  ['psql shop -At', /after --/],
  ['status shop --context', /--context.* missing/],
  ['status shop --context=', /--context.* needs a value/],
  ['restore a b --time --dry-run', /--time.* needs a value/],
  ['restore a b --time 2026-12-29T15:41:09', /with its zone/],
  ['logs shop --severity loud', /debug, info, warning/],
  ['restore a b --replicas 0', /at least 1/],
  ['backup shop --dry-run=yes', /server, client, none/],
  ['restart shop --timeout 10', /such as 90s/],
  ['restart shop --wait=no', /true or false/],
])('"%s" is refused as misuse', (line, message) => {
  expect(() => parse(words(line))).toThrow(
    expect.objectContaining({ kind: 'misuse', message: expect.stringMatching(message) }),
  );
});

test.each([...COMMANDS])('the examples of %s parse', (_, definition) => {
  for (const example of definition.examples)
    expect(parse(words(example.replace(/ <.*/, ''))).definition).toBe(definition);
});

test.each([
  ['re', ['restore', 'rewind', 'rebuild', 'restart', 'report']],
  ['-n store sw', ['switchover']],
  ['backup shop --ty', ['--type']],
  ['status --cont', ['--context']],
  ['backup shop --type ', ['Full', 'Differential', 'Incremental']],
  ['backup shop --dry-run=c', ['client']],
  ['status shop ', []],
  ['psql shop -- -', []],
])('"%s" is completed', async (line, choices) => {
  expect((await complete(words(line))).map((choice) => choice.split('\t')[0])).toEqual(choices);
});

test.each([
  ['status s', 'databases.howdah.dev', ['shop']],
  ['doctor user/', 'users.howdah.dev', ['user/shop', 'user/other']],
  ['restore shop new --backup o', 'backups.howdah.dev', ['other']],
  ['status -n ', 'namespaces', ['shop', 'other']],
  ['logs shop --instance=s', 'pods', ['shop']],
])('"%s" is completed with %s', async (line, resource, choices) => {
  const run = vi.spyOn(Kubectl.prototype, 'run').mockResolvedValue('kind/shop\nkind/other\n');
  expect(await complete(words(line))).toEqual(choices);
  expect(run.mock.calls[0][0].slice(0, 2)).toEqual(['get', resource]);
});

test('the shell completes the names of files', async () => {
  expect(await complete(words('report shop --file '))).toBe('files');
});

test('with --database, --as is the new name, and --table adds up', () => {
  const { flags } = parse('restore shop --database app --as before --table a --table b,c'.split(' ')).invocation;
  expect(flags).toEqual({ database: 'app', as: 'before', table: ['a', 'b,c'] });
});
