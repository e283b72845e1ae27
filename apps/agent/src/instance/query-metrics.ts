/** From a query's rows to its series. Nothing here does any I/O, and no error quotes a value. */
import type { Query } from '@howdah/agent-protocol';
import { types } from 'pg';
import { Counter, Gauge, type Metric } from 'prom-client';

export const MOST_ROWS = 1000;

export interface Table {
  fields: { name: string; dataTypeID: number }[];
  /** As PostgreSQL prints them. */
  rows: (string | null)[][];
}

const { BOOL, INT2, INT4, INT8, OID, FLOAT4, FLOAT8, NUMERIC, DATE, TIMESTAMP, TIMESTAMPTZ, INTERVAL } = types.builtins;
const UNIT_S: Partial<Record<string, number>> = { year: 365 * 86_400, mon: 30 * 86_400, day: 86_400 };

/** A time is in Unix seconds, and an interval in seconds. */
const TO_NUMBER = new Map<number, (text: string) => number>([
  ...[INT2, INT4, INT8, OID, FLOAT4, FLOAT8, NUMERIC].map((type) => [type, Number] as const),
  ...[DATE, TIMESTAMP, TIMESTAMPTZ].map((type) => [type, unixSeconds] as const),
  [BOOL, (text) => Number(text === 't')],
  [INTERVAL, intervalSeconds],
]);

/** By name. */
export function metricsOf(query: Query, { fields, rows }: Table): Map<string, Metric> {
  const { labels = [], counters = [] } = query;
  const indexOf = (column: string): number => fields.findIndex(({ name }) => name === column);
  if (rows.length > MOST_ROWS) throw new Error(`it returns over ${MOST_ROWS} rows`);
  const missing = [...labels, ...counters].find((column) => indexOf(column) < 0);
  if (missing) throw new Error(`it returns no column ${missing}`);

  const labelOf = (text: string | null | undefined, index: number): string =>
    text && fields[index]?.dataTypeID === BOOL ? (text === 't' ? 'True' : 'False') : (text ?? '');
  const keys = rows.map((row) => labels.map(indexOf).map((index) => labelOf(row[index], index)));
  if (new Set(keys.map((key) => JSON.stringify(key))).size < keys.length)
    throw new Error('two of its rows have the same labels');

  const metrics = new Map<string, Metric>();
  for (const [index, { name: column, dataTypeID }] of fields.entries()) {
    if (labels.includes(column)) continue;
    if (!/^[a-z_]\w*$/i.test(column))
      throw new Error(`its column ${index + 1} needs a plain name: give it one with AS`);
    const isCounter = counters.includes(column);
    const name = `howdah_query_${query.name}_${column}`.replace(/(_total)?$/, isCounter ? '_total' : '$&');
    if (metrics.has(name)) throw new Error('two columns come to the same name');
    const options = { name, help: `From the query ${query.name}.`, labelNames: labels, registers: [] };
    const metric = isCounter ? new Counter(options) : new Gauge(options);
    // Without labels it would begin with a 0, and a NULL is to give no series.
    if (labels.length === 0) metric.remove();

    for (const [row, key] of keys.entries()) {
      const text = rows[row]?.[index];
      if (typeof text !== 'string') continue;
      const value = TO_NUMBER.get(dataTypeID)?.(text);
      if (value === undefined) throw new Error(`its column ${column} is no number: list it in labels`);
      if (metric instanceof Gauge) metric.labels(...key).set(value);
      else if (value >= 0 && value < Infinity) metric.labels(...key).inc(value);
      else throw new Error(`its counter ${column} has a value that is negative or not finite`);
    }
    metrics.set(name, metric);
  }
  return metrics;
}

/** One with no zone is taken as UTC. */
function unixSeconds(text: string): number {
  if (text.endsWith('infinity')) return text.startsWith('-') ? -Infinity : Infinity;
  const [, day = '', time = '00:00:00', hours = '+00', minutes = ':00'] =
    /^(\S+)(?: ([\d:.]+)([-+]\d\d)?(:\d\d)?)?/.exec(text) ?? [];
  return Date.parse(`${day}T${time}${hours}${minutes}`) / 1000;
}

function intervalSeconds(text: string): number {
  if (text.endsWith('infinity')) return unixSeconds(text);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /(-?)(\d+):(\d+):([\d.]+)/.exec(text) ?? [];
  const time = (sign ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  return text
    .matchAll(/(-?\d+) (year|mon|day)/g)
    .reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_S[unit] ?? 0), time);
}
