/** `migrations`: which of a ConfigMap's files are still to run. Nothing here does any I/O. */
import { createHash } from 'node:crypto';
import type { ConfigMap } from '@howdah/kube';
import { digest } from '@howdah/naming';
import type { Ledger, LogicalDatabase } from '../../data-plane.ts';
import { byName, byVersion, isCoveredBy, kindOf, LONGEST_NAME, type Kind } from './names.ts';
import type { Login, Plan } from '../../model/task.ts';
import { fromDump } from './dump.ts';
import { asksForNoTransaction, upHalf } from './up-half.ts';

const MOST_FILES = 500;
const MOST_IGNORED = 16;
const UNFIT: Partial<Record<Kind, string>> = {
  callback: "is a callback of Flyway's, which Howdah does not run. Remove it, or give it a version.",
  ambiguous: 'may be an undo file. End its name in .down.sql if it is one, and otherwise in .up.sql.',
};

interface File {
  name: string;
  kind: Kind;
  sql: string;
  sha256: string;
  /** Of the text with both halves, which is what 0.1.0 recorded. */
  wholeSha256: string;
  unclearLine?: number;
  withoutTransaction: boolean;
}

type Entries = Ledger['migrations'];

const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
const isSame = (file: File, sha256?: string): boolean => sha256 === file.sha256 || sha256 === file.wholeSha256;
const isStep = (kind: Kind): boolean => kind === 'versioned' || kind === 'baseline';

export function planMigrations(
  login: Login,
  { configMap: name, lockTimeoutSeconds = 5 }: NonNullable<LogicalDatabase['migrations']>,
  source: ConfigMap | undefined,
  { migrations: entries }: Ledger,
  retry: string | undefined,
): Plan & { version?: string; pending: number; ignored?: string[] } {
  const { database } = login;
  const applied = new Map(entries.map(({ name, sha256 }) => [name, sha256]));
  const keys = Object.keys({ ...source?.data, ...source?.binaryData }).sort(byVersion);
  const names = [...new Set([...keys, ...applied.keys()])];
  const ran = [...applied.keys()].filter((name) => isStep(kindOf(name, names))).sort(byVersion);
  const version = ran.at(-1)?.slice(0, LONGEST_NAME);
  const where = `ConfigMap "${name}", which has the migrations of "${database}"`;
  if (!source)
    return { version, pending: 0, awaited: { reason: 'MigrationsMissing', message: `Waiting for ${where}.` } };

  const all = contentsOf(source, keys).map((file): File => ({ ...file, kind: kindOf(file.name, names) }));
  // Release 0.1.0 went by the name alone, and past any that ends in .SQL.
  const isOld = entries.some(({ format }) => format === undefined);
  const isLate = ({ name }: File): boolean =>
    byVersion(name, ran.at(-1) ?? name) < 0 && !(isOld && ran.every((done) => byName(name, done) > 0));
  const wentPast = (file: File): boolean => isOld && !file.name.endsWith('.sql') && isLate(file);
  const steps = stepsOf(all, ran, names).filter((file) => applied.has(file.name) || !wentPast(file));
  const repeatable = all.filter(({ kind }) => kind === 'repeatable');
  const files = [...steps, ...repeatable];

  const pending = [
    ...steps.filter(({ name }) => !applied.has(name)).map((file) => ({ ...file, entry: file.name })),
    ...repeatable.flatMap((file) => nextRunOf(file, entries)),
  ];
  const unused = all
    .filter((file) => !files.includes(file) && !file.name.endsWith('.sql.conf'))
    .map(({ name }) => name);
  const ignored = unused.length > 0 ? unused.slice(-MOST_IGNORED) : undefined;
  const progress = { version, pending: pending.length, ignored };
  const refuse = (reason: string, file: File, why: string): ReturnType<typeof planMigrations> => ({
    ...progress,
    problem: { reason, message: `File "${file.name}" of ${where}, ${why}` },
  });

  const excess = files[MOST_FILES] ?? files.find(({ name }) => name.length > LONGEST_NAME);
  if (excess) {
    const limits = `${MOST_FILES} files, with names of ${LONGEST_NAME} characters`;
    return refuse('InvalidMigration', excess, `is beyond the limit of ${limits}. Files that have run can be removed.`);
  }
  const binary = files.find(({ name }) => source.binaryData?.[name] !== undefined);
  if (binary) return refuse('InvalidMigration', binary, 'is not UTF-8. Convert it.');
  for (const file of all) {
    const fault = UNFIT[file.kind];
    if (fault && !applied.has(file.name)) return refuse('InvalidMigration', file, fault);
  }
  const unclear = pending.find(({ unclearLine }) => unclearLine !== undefined);
  if (unclear) {
    const cure = 'If so, make that a line with only "-- migrate:down". If not, reword its comment.';
    return refuse('InvalidMigration', unclear, `may undo itself after line ${unclear.unclearLine ?? 0}. ${cure}`);
  }
  const edited = steps.find((file) => applied.has(file.name) && !isSame(file, applied.get(file.name)));
  if (edited) return refuse('MigrationEdited', edited, 'has changed since it ran. Put it back, and add a new file.');
  const late = pending.find((file) => isStep(file.kind) && isLate(file));
  if (late)
    return refuse('MigrationOutOfOrder', late, `comes before "${version ?? ''}", which has run. Give it a later name.`);
  // Files that have run may all be removed.
  if (!all.some(({ kind }) => isStep(kind) || kind === 'repeatable') && (keys.length > 0 || entries.length === 0)) {
    const message = `Waiting for a file in ${where}: it has no key that ends in .sql, undo files aside.`;
    return { ...progress, awaited: { reason: 'MigrationsMissing', message } };
  }

  // The files that have run are part of it, so that it stays the same task while its Job works through the rest.
  const id = digest([
    database,
    files.map(({ name, sha256, withoutTransaction }) => [name, sha256, withoutTransaction]),
    lockTimeoutSeconds,
    retry,
  ]);
  if (pending.length === 0) return { ...progress, finished: id };
  const entriesToRun = pending.map(({ entry, sha256 }): [string, string] => [entry, sha256]);
  const withoutTransaction = pending.filter((file) => file.withoutTransaction).map(({ entry }) => entry);
  const request = {
    ...login,
    files: entriesToRun,
    lockTimeoutSeconds,
    withoutTransaction,
    retry: retry && digest(retry),
  };
  const call = { command: 'migrate' as const, request };
  const [title, cure] = [
    `The migration of "${database}"`,
    `Correct it in ConfigMap "${name}", or set the annotation howdah.dev/reconcile-requested-at.`,
  ];
  const texts = Object.fromEntries(pending.map(({ entry, sql }) => [entry, sql]));
  return {
    ...progress,
    task: { id, type: 'Migration', database, title, cure, needsBackup: true, call, files: texts },
  };
}

/** For as long as that version of the ConfigMap is cached, so that an idle pass hashes nothing. */
const contents = new WeakMap<ConfigMap, Omit<File, 'kind'>[]>();

function contentsOf(source: ConfigMap, keys: string[]): Omit<File, 'kind'>[] {
  const files =
    contents.get(source) ??
    keys.map((name) => {
      const text = source.data?.[name] ?? '';
      const half = fromDump(text) ?? upHalf(text);
      const withoutTransaction = asksForNoTransaction(text, source.data?.[`${name}.conf`]);
      return { name, ...half, sha256: hash(half.sql), wholeSha256: hash(text), withoutTransaction };
    });
  contents.set(source, files);
  return files;
}

/** The files that run once. As in Flyway, a database on which none has run begins with the newest baseline. */
function stepsOf(all: File[], ran: string[], names: string[]): File[] {
  const baseline = (ran.length > 0 ? ran : all.map(({ name }) => name)).findLast(
    (name) => kindOf(name, names) === 'baseline',
  );
  return all.filter(
    ({ name, kind }) =>
      name === baseline || ran.includes(name) || (kind === 'versioned' && !(baseline && isCoveredBy(baseline, name))),
  );
}

/** The ledger takes each name once, so further runs of a repeatable file are numbered: R__a.sql.2 and so on. */
function nextRunOf(file: File, entries: Entries): (File & { entry: string })[] {
  const entryOf = (run: number): string => (run > 1 ? `${file.name}.${run}` : file.name);
  const runs = entries.filter(({ name }) => name.replace(/\.\d+$/, '') === file.name).length;
  const last = entries.find(({ name }) => name === entryOf(runs));
  return isSame(file, last?.sha256) ? [] : [{ ...file, entry: entryOf(runs + 1) }];
}
