/** Parsing, help and completion all follow from this table. A command's code is loaded only when it runs. */
import { SEVERITIES } from './severity.ts';
import { BOOLEAN, DURATION, Flag, INSTANT, NAME, type Kind } from './flags.ts';
import type { Invocation } from './invocation.ts';

export interface Definition {
  summary: string;
  details: string;
  operands: string;
  /** What the first operand may name. Default: a Database. */
  kinds?: Kind[];
  /** What help calls the words after `--`, if it takes any. */
  rest?: string;
  flags: Flag[];
  examples: string[];
  load(): Promise<{ run(invocation: Invocation): Promise<number> }>;
}

const toggle = (name: string, help: string): Flag => new Flag(`${name} [=false]`, help, BOOLEAN);
const instance = (name: string, help: string): Flag => new Flag(`${name} <POD>`, help, { ...NAME, names: 'instances' });
const output = (help: string, ...more: string[]): Flag =>
  new Flag('-o, --output <FORMAT>', help).choices(['json', ...more]);

const waiting = [
  toggle('--wait', 'With --wait=false, returns as soon as it has asked'),
  new Flag('--timeout <TIME>', 'Stops waiting after this long. Default: never', DURATION),
];
const requesting = [...waiting, output('Prints the object at the end')];
const creating = [
  ...waiting,
  new Flag('--dry-run [=WHERE]', 'Has the manifest checked, prints it and creates nothing')
    .choices(['server', 'client', 'none'])
    .preset('server'),
  output('Prints the object at the end. yaml is for --dry-run', 'yaml'),
];

const definitions: Record<string, Definition> = {
  status: {
    summary: 'Shows a Database on one screen',
    details:
      'Instances, roles, lag, disk, the restorable window, Users and Backups. Lag, disk and connections are read from the pods, which takes the right to exec. It exits with 0 whatever the state: for a verdict, use doctor.',
    operands: 'DATABASE',
    flags: [output('Prints the same for programs')],
    examples: ['status shop', 'status shop -n store -o json'],
    load: () => import('../commands/status.ts'),
  },
  doctor: {
    summary: 'Finds the cause of what is wrong, and prints the cure',
    details:
      'Follows conditions, pods, volumes, Events, logs and PostgreSQL itself, and exits with 1 if it finds a problem. It also takes user/NAME or backup/NAME. With no name, it examines every Database in the namespace.',
    operands: '[DATABASE]',
    kinds: ['databases', 'users', 'backups'],
    flags: [
      toggle('--probe', 'Tests each controller with an object that does nothing, and is deleted again'),
      new Flag('--timeout <TIME>', 'How long a controller has to answer. Default: 20s', DURATION),
      output('Prints the same for programs'),
    ],
    examples: ['doctor shop', 'doctor user/shop-app', 'doctor -n store'],
    load: () => import('../commands/doctor.ts'),
  },
  psql: {
    summary: 'Opens psql on the primary, as the superuser',
    details: "psql runs inside the pod, and the exit code is psql's own.",
    operands: 'DATABASE',
    rest: 'PSQL-ARGUMENTS',
    flags: [
      new Flag('-d, --dbname <NAME>', 'The logical database. Default: postgres'),
      new Flag('-c, --command <SQL>', 'Runs this, and exits'),
      toggle('--replica', 'Connects to a replica'),
      instance('--instance', 'Connects to this instance'),
    ],
    examples: ['psql shop -d app', "psql shop --replica -- -At -c 'SELECT now()'", 'psql shop -d app <schema.sql'],
    load: () => import('../commands/psql.ts'),
  },
  top: {
    summary: 'Shows the slowest queries, and who blocks whom',
    details:
      'The sessions that are at work or block another, with the oldest transaction first. With pg_stat_statements, also the ten queries that have taken the most time in all.',
    operands: 'DATABASE',
    flags: [
      toggle('--replica', 'Looks at a replica'),
      instance('--instance', 'Looks at this instance'),
      output('Prints the same for programs, with the queries whole'),
    ],
    examples: ['top shop', 'top shop --replica -o json'],
    load: () => import('../commands/top.ts'),
  },
  backup: {
    summary: 'Takes a backup',
    details: 'Creates a Backup, and follows it until it is complete and has passed its drill, if it has one.',
    operands: 'DATABASE',
    flags: [
      new Flag('--name <NAME>', "The Backup's name. Default: the Database's, and the time in UTC", NAME),
      new Flag('--type <TYPE>', 'Default: whichever is due').choices(['Full', 'Differential', 'Incremental']),
      toggle('--second-archive', "Puts it in the Database's second archive"),
      new Flag('--target <SERVER>', 'Whose files are read. Default: primary').choices(['primary', 'prefer-standby']),
      toggle('--verify', 'Restores it into scratch space afterwards, and checks it'),
      ...creating,
    ],
    examples: ['backup shop', 'backup shop --name before-release --type Full --verify'],
    load: () => import('../commands/backup.ts'),
  },
  restore: {
    summary: 'Restores a Database as a new one, or a logical database under another name',
    details:
      "Restores the latest data, unless a flag says otherwise. The new Database gets the source's storage, resources, parameters, access rules and placement. It never overwrites a Database, or takes over retained volumes. With --database, it adds a logical database to the same Database, which goes on serving.",
    operands: 'DATABASE [NEW-DATABASE]',
    flags: [
      new Flag('--time <TIME>', 'As of this time, such as 2026-12-01T10:00:00Z, or as psql prints it', INSTANT),
      new Flag('--backup <NAME>', 'As when this Backup ended', { ...NAME, names: 'backups' }),
      new Flag('--backup-id <ID>', 'The same, for a backup whose object is gone'),
      new Flag('--replicas <N>', 'Instances. Default: 1', {
        pattern: /^[1-9]\d{0,8}$/,
        expected: 'at least 1',
        read: Number,
      }),
      new Flag('--size <SIZE>', "Each instance's volume. Default: the source's"),
      toggle('--archive', "Gives it an archive of its own, with the source's settings"),
      new Flag('--database <NAME>', 'Only this logical database'),
      new Flag('--as <NAME>', "With --database, its new name. To impersonate too, give kubectl's --as before this one"),
      new Flag('--table <NAME>', 'With --database, only this table. It can be given more than once').repeatable(),
      ...creating,
    ],
    examples: [
      'restore shop --database app --as app_before --time 2026-12-01T10:00:00Z --table orders',
      'restore shop shop-again --time 2026-12-01T10:00:00Z',
      'restore shop shop-copy --backup first --dry-run',
    ],
    load: () => import('../commands/restore.ts'),
  },
  rewind: {
    summary: 'Takes a Database back to an earlier time, under its own name',
    details:
      'It restores beside the live data, checks that, and only then swaps it in. Addresses, certificates and passwords stay. The replaced data stays in the archive, and the command prints how to get it back.',
    operands: 'DATABASE',
    flags: [
      new Flag('--time <TIME>', 'Keeps every commit up to this time, such as 2026-12-01T10:00:00Z', INSTANT),
      toggle('--yes', 'Confirms it'),
      toggle('--cancel', 'Calls off a rewind that has not reached its swap'),
      ...requesting,
    ],
    examples: ['rewind shop --time 2026-12-01T10:00:00Z --yes', 'rewind shop --cancel'],
    load: () => import('../commands/rewind.ts'),
  },
  cutover: {
    summary: 'Ends an import that follows its source, and lets Users in',
    details:
      'Stop the writes to the source first. It checks that, carries over what logical replication does not, and compares every table. If it fails, the import goes on following.',
    operands: 'DATABASE',
    flags: [toggle('--yes', 'Confirms it'), ...requesting],
    examples: ['cutover shop --yes'],
    load: () => import('../commands/cutover.ts'),
  },
  switchover: {
    summary: 'Moves the primary to a replica',
    details: 'It begins once every instance is serving and no backup is running.',
    operands: 'DATABASE',
    flags: [instance('--to', 'The successor. Default: any replica'), ...requesting],
    examples: ['switchover shop', 'switchover shop --to shop-2'],
    load: () => import('../commands/switchover.ts'),
  },
  promote: {
    summary: 'Promotes a standby, or a replica that may lack commits',
    details:
      'A standby is promoted once it has the last commit of its source, or at once with --force. Otherwise this is for a Database that has no primary, because no replica is sure to have every commit. It then says what would be lost, and does nothing more without --force. By default it takes the replica with the most WAL.',
    operands: 'DATABASE [INSTANCE]',
    flags: [toggle('--force', 'Accepts the loss'), ...requesting],
    examples: ['promote shop', 'promote shop shop-1 --force'],
    load: () => import('../commands/promote.ts'),
  },
  fence: {
    summary: 'Stops PostgreSQL on one instance, and keeps its pod and files',
    details: 'The other instances go on serving. If it is the primary, a replica takes over.',
    operands: 'DATABASE INSTANCE',
    flags: requesting,
    examples: ['fence shop shop-1'],
    load: async () => ({ run: (await import('../commands/fence.ts')).fence }),
  },
  unfence: {
    summary: 'Lets a fenced instance run again',
    details: 'With no instance, it lifts every fence.',
    operands: 'DATABASE [INSTANCE]',
    flags: requesting,
    examples: ['unfence shop shop-1'],
    load: async () => ({ run: (await import('../commands/fence.ts')).unfence }),
  },
  rebuild: {
    summary: 'Gives a replica new volumes, and a new copy of the primary',
    details: 'Its old volumes are deleted.',
    operands: 'DATABASE INSTANCE',
    flags: requesting,
    examples: ['rebuild shop shop-2'],
    load: () => import('../commands/rebuild.ts'),
  },
  restart: {
    summary: "Replaces the instances' pods, one at a time",
    details: 'The replicas go first, and the primary moves once. A Database of one instance is down meanwhile.',
    operands: 'DATABASE',
    flags: requesting,
    examples: ['restart shop'],
    load: () => import('../commands/restart.ts'),
  },
  rotate: {
    summary: 'Gives a User a new password',
    details: 'The old one stops working at once, unless the User has rotation.overlap. No password is printed.',
    operands: 'USER',
    kinds: ['users'],
    flags: requesting,
    examples: ['rotate shop-app'],
    load: () => import('../commands/rotate.ts'),
  },
  logs: {
    summary: "Shows the instances' logs, readably",
    details:
      'Merges what PostgreSQL, Patroni and the agent log, by time. With --follow it takes up new and restarted pods too. The line in which Patroni says every two seconds that it takes no action counts as debug.',
    operands: 'DATABASE',
    flags: [
      toggle('-f, --follow', 'Goes on as lines are written'),
      new Flag('--tail <N>', 'Lines of each pod, or -1 for all. Default: 200, or all with --since', {
        pattern: /^(-1|\d{1,9})$/,
        expected: 'a number of lines, or -1 for all',
      }),
      new Flag('--since <TIME>', 'Only lines newer than this, such as 10m', DURATION),
      new Flag('--severity <LEVEL>', 'Only lines of this level or above. Default: info, or debug with -o json').choices(
        SEVERITIES,
      ),
      instance('--instance', 'Only this instance'),
      new Flag('-c, --container <NAME>', 'Another container: pgbackrest, prepare or install-agent', NAME),
      toggle('-p, --previous', "The log from before the container's last restart"),
      output('Prints each line as it was written'),
    ],
    examples: ['logs shop -f', 'logs shop --instance shop-1 --since 10m -o json'],
    load: () => import('../commands/logs.ts'),
  },
  report: {
    summary: 'Writes a support bundle, with secrets taken out',
    details:
      "A .tar.gz of the objects, Events, logs, status and diagnosis. It reads the namespace's Secrets only to take their values out of the rest, and leaves the logs out if it cannot.",
    operands: 'DATABASE',
    flags: [
      new Flag('--file <FILE>', 'Where to write it. Default: a new file in this folder', { names: 'files' }),
      toggle('--logs', 'With --logs=false, leaves the logs out'),
    ],
    examples: ['report shop'],
    load: () => import('../commands/report.ts'),
  },
};

export const COMMANDS = new Map(Object.entries(definitions));
