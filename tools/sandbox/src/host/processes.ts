import { errorCode, readIfPresent, subfolders } from './files.ts';

export function allPids(): number[] {
  return subfolders('/proc').map(Number).filter(Number.isInteger);
}

/** The PID in a saved copy of /proc/<pid>/stat, if that very process still runs. PIDs are reused; start times are not. */
export function livePid(savedStat: string): number | undefined {
  const pid = parseInt(savedStat);
  const now = readIfPresent(`/proc/${pid}/stat`);
  if (now === undefined) return undefined;
  const current = parseStat(now);
  return current.state !== 'Z' && current.startTime === parseStat(savedStat).startTime ? pid : undefined;
}

function parseStat(stat: string): { state: string | undefined; startTime: string | undefined } {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return { state: fields[0], startTime: fields[19] };
}

export function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (errorCode(error) !== 'ESRCH') throw error;
  }
}
