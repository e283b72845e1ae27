/** Parsing, help and completion all follow from this table. A command's code is loaded only when it runs. */
import { DURATION, NAME, type Flag, type Names } from './flags.ts';
import type { Invocation } from './invocation.ts';

export interface Operand {
  name: string;
  names?: Names;
  optional?: true;
  /** What may stand before a slash, as in `user/shop-app`, and what is then named. */
  kinds?: Record<string, Names>;
}

export interface Command {
  name: string;
  summary: string;
  details: string;
  operands: Operand[];
  /** What help calls the words after `--`, if it takes any. */
  rest?: string;
  flags: Record<string, Flag>;
  examples: string[];
  load(): Promise<{ run(invocation: Invocation): Promise<number> }>;
}

const spellings = (names: Names, ...words: string[]): Record<string, Names> =>
  Object.fromEntries([...words, names, `${names}.howdah.dev`].map((word) => [word, names]));
const DATABASES = spellings('databases', 'database', 'pgdb', 'database.howdah.dev');
const USERS = spellings('users', 'user', 'pguser', 'user.howdah.dev');
const BACKUPS = spellings('backups', 'backup', 'pgbackup', 'backup.howdah.dev');

const database: Operand = { name: 'DATABASE', names: 'databases', kinds: DATABASES };
const instance = (help: string): Flag => ({ value: 'POD', names: 'instances', format: NAME, help });
const count = (help: string): Flag => ({
  value: 'N',
  format: { pattern: /^\d{1,9}$/, such: 'a whole number' },
  help,
});
const json = (help: string): Flag => ({ short: 'o', value: 'FORMAT', choices: ['json'], help });

const waiting: Record<string, Flag> = {
  wait: { help: 'With --wait=false, returns as soon as it has asked' },
  timeout: { value: 'TIME', format: DURATION, help: 'Stops waiting after this long. Default: never' },
  output: json('Prints the object at the end'),
};
const creating: Record<string, Flag> = {
  ...waiting,
  'dry-run': {
    alone: 'server',
    choices: ['server', 'client', 'none'],
    help: 'Prints the manifest and creates nothing. The API server checks it, unless you add =client',
  },
  output: { ...json('Prints the object at the end. yaml is for --dry-run'), choices: ['json', 'yaml'] },
};

export const COMMANDS: Command[] = [
  {
    name: 'status',
    summary: 'Shows a Database on one screen',
    details:
      'Instances, roles, lag, disk, the restorable window, Users and Backups. Lag, disk and connections are read from\nthe pods, which takes the right to exec. It exits with 0 whatever the state: for a verdict, use doctor.',
    operands: [database],
    flags: { output: json('Prints the same for programs') },
    examples: ['status shop', 'status shop -n store -o json'],
    load: () => import('../commands/status.ts'),
  },
  {
    name: 'doctor',
    summary: 'Finds the cause of what is wrong, and prints the cure',
    details:
      'Follows conditions, pods, volumes, Events, logs and PostgreSQL itself, and exits with 1 if it finds a problem.\nIt also takes user/NAME or backup/NAME. With no name, it examines every Database in the namespace.',
    operands: [{ ...database, optional: true, kinds: { ...DATABASES, ...USERS, ...BACKUPS } }],
    flags: {
      probe: { help: 'Tests each controller with an object that does nothing, and is deleted again' },
      timeout: { value: 'TIME', format: DURATION, help: 'How long a controller has to answer. Default: 20s' },
      output: json('Prints the same for programs'),
    },
    examples: ['doctor shop', 'doctor user/shop-app', 'doctor -n store'],
    load: () => import('../commands/doctor.ts'),
  },
  {
    name: 'psql',
    summary: 'Opens psql on the primary, as the superuser',
    details: "psql runs inside the pod, and the exit code is psql's own.",
    operands: [database],
    rest: 'PSQL-ARGUMENTS',
    flags: {
      dbname: { short: 'd', value: 'NAME', help: 'The logical database. Default: postgres' },
      command: { short: 'c', value: 'SQL', help: 'Runs this, and exits' },
      replica: { help: 'Connects to a replica' },
      instance: instance('Connects to this instance'),
    },
    examples: ['psql shop -d app', "psql shop --replica -- -At -c 'SELECT now()'", 'psql shop -d app <schema.sql'],
    load: () => import('../commands/psql.ts'),
  },
  {
    name: 'backup',
    summary: 'Takes a backup',
    details: 'Creates a Backup, and follows it until it is complete and has passed its drill, if it has one.',
    operands: [database],
    flags: {
      name: { value: 'NAME', format: NAME, help: "The Backup's name. Default: the Database's, and the time in UTC" },
      type: {
        value: 'TYPE',
        choices: ['Full', 'Differential', 'Incremental'],
        help: 'Full, Differential or Incremental. Default: whichever is due',
      },
      verify: { help: 'Restores it into scratch space afterwards, and checks it' },
      ...creating,
    },
    examples: ['backup shop', 'backup shop --name before-release --type Full --verify'],
    load: () => import('../commands/backup.ts'),
  },
  {
    name: 'restore',
    summary: 'Restores a Database as a new one',
    details:
      "Restores the latest data, unless a flag says otherwise. The new Database gets the source's storage, resources,\nparameters, access rules and placement. It never overwrites a Database, or takes over retained volumes.",
    operands: [database, { name: 'NEW-DATABASE' }],
    flags: {
      time: { value: 'TIME', help: 'As of this time, such as 2026-12-01T10:00:00Z' },
      backup: { value: 'NAME', names: 'backups', format: NAME, help: 'As when this Backup ended' },
      'backup-id': { value: 'ID', help: 'The same, for a backup whose object is gone' },
      replicas: count('Instances. Default: 1'),
      size: { value: 'SIZE', help: "Each instance's volume. Default: the source's" },
      archive: { help: "Gives it an archive of its own, with the source's settings" },
      ...creating,
    },
    examples: [
      'restore shop shop-again --time 2026-12-01T10:00:00Z',
      'restore shop shop-copy --backup first --dry-run',
    ],
    load: () => import('../commands/restore.ts'),
  },
  {
    name: 'switchover',
    summary: 'Moves the primary to a replica',
    details: 'It begins once every instance is serving and no backup is running.',
    operands: [database],
    flags: { to: instance('The successor. Default: any replica'), ...waiting },
    examples: ['switchover shop', 'switchover shop --to shop-2'],
    load: () => import('../commands/switchover.ts'),
  },
  {
    name: 'restart',
    summary: "Replaces the instances' pods, one at a time",
    details: 'The replicas go first, and the primary moves once. A Database of one instance is down meanwhile.',
    operands: [database],
    flags: waiting,
    examples: ['restart shop'],
    load: () => import('../commands/restart.ts'),
  },
  {
    name: 'rotate',
    summary: 'Gives a User a new password',
    details: 'The old one stops working at once, unless the User has rotation.overlap. No password is printed.',
    operands: [{ name: 'USER', names: 'users', kinds: USERS }],
    flags: waiting,
    examples: ['rotate shop-app'],
    load: () => import('../commands/rotate.ts'),
  },
  {
    name: 'logs',
    summary: "Shows PostgreSQL's and Patroni's logs, readably",
    details: 'Merges the logs of all instances by time. With --follow it takes up new and restarted pods too.',
    operands: [database],
    flags: {
      follow: { short: 'f', help: 'Goes on as lines are written' },
      tail: {
        value: 'N',
        format: { pattern: /^(-1|\d{1,9})$/, such: 'a number of lines, or -1 for all' },
        help: 'Lines of each pod, or -1 for all. Default: 200, or all with --since',
      },
      since: { value: 'TIME', format: DURATION, help: 'Only lines newer than this, such as 10m' },
      instance: instance('Only this instance'),
      container: { short: 'c', value: 'NAME', format: NAME, help: 'Another container, such as pgbackrest or prepare' },
      previous: { short: 'p', help: "The log from before the container's last restart" },
      output: json('Prints each line as it was written'),
    },
    examples: ['logs shop -f', 'logs shop --instance shop-1 --since 10m -o json'],
    load: () => import('../commands/logs.ts'),
  },
  {
    name: 'report',
    summary: 'Writes a support bundle, with secrets taken out',
    details:
      "A .tar.gz of the objects, Events, logs, status and diagnosis. It reads the namespace's Secrets only to take their\nvalues out of the rest, and leaves the logs out if it cannot.",
    operands: [database],
    flags: {
      file: { value: 'FILE', names: 'files', help: 'Where to write it. Default: a new file in this folder' },
      logs: { help: 'With --logs=false, leaves the logs out' },
    },
    examples: ['report shop'],
    load: () => import('../commands/report.ts'),
  },
];
