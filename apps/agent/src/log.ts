/** One JSON object to a line, with the keys that Patroni uses. */
export function log(message: string, level: 'INFO' | 'WARNING' | 'ERROR' = 'INFO'): void {
  console.log(JSON.stringify({ timestamp: instant(Date.now() / 1000), level, message, logger: 'agent' }));
}

/** RFC 3339, in whole seconds. */
export function instant(unixSeconds: number): string {
  return new Date(Math.floor(unixSeconds) * 1000).toISOString().replace('.000', '');
}

export function secondsOf(time: string): number {
  return Date.parse(time) / 1000;
}
