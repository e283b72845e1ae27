/**
 * Loaded before the agent. It kills the whole container just before the nth step that changes a volume: a rename, a
 * removal or a program. A folder's removal counts twice, the second time with some of its files gone.
 */
import childProcess from 'node:child_process';
import { existsSync, globSync, rmSync } from 'node:fs';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';

let left = Number(process.env.DIE_AT_STEP);

function step(lastAct) {
  if (--left > 0) return;
  lastAct?.();
  process.kill(process.pid, 'SIGKILL');
}

function before(module, name, action) {
  const real = module[name];
  module[name] = (...args) => {
    action(...args);
    return real(...args);
  };
}

before(files, 'rename', () => step());
before(childProcess, 'spawn', (program) => program.endsWith('pg_controldata') || step());
before(files, 'rm', (path) => {
  if (!path.startsWith('/var/lib/howdah/') || !existsSync(path)) return;
  step();
  const some = globSync(`${path}/{PG_VERSION,global/*}`);
  if (some.length > 0) step(() => some.forEach((file) => rmSync(file)));
});
syncBuiltinESMExports();
