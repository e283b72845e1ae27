/**
 * Taking secrets out of what goes into a support bundle, in three ways: the values of the namespace's Secrets wherever
 * they appear, text that has the shape of a secret, and whole fields in which people can put anything.
 */
import { unescape } from 'node:querystring';
import type { Secret } from '@howdah/kube';
import { z } from 'zod';
import { parseJson } from '../json.ts';

const REDACTED = '[redacted]';

const SENSITIVE = /pass|pwd|secret|token|key|credential|verifier|auth|conninfo|signature/i;
/** What a Secret holds beside its secret. Taking these out everywhere would leave nothing to read. */
const PUBLIC = /(^|[-_.])(host|port|type|provider|database|db|dbname|user(name)?|sslmode|namespace|region|crt)$/i;
const SHORTEST_UNNAMED = 8;

const Fields = z.record(z.string(), z.unknown());

/** Each secret value, in each spelling in which a program might print it. */
export function valuesIn(secrets: Secret[]): string[] {
  function within(key: string, value: unknown, nested: boolean): string[] {
    const fields = typeof value === 'string' ? parseJson(Fields, value) : Fields.safeParse(value).data;
    if (fields) return Object.entries(fields).flatMap(([key, value]) => within(key, value, true));
    if (typeof value !== 'string' || PUBLIC.test(key)) return [];
    const named = SENSITIVE.test(key) && !key.endsWith('-type');
    if (nested && !named) return [];
    const lines = value
      .split('\n')
      .flatMap((line) => [line.trim(), ...(/^[\w.-]+ *[=:] +?(.+)|^\w+=(.+)/.exec(line)?.slice(1) ?? [])]);
    const parts = lines.filter((part) => part && part.length >= SHORTEST_UNNAMED && !part.startsWith('-----'));
    const whole = [value, value.trim(), ...parts].filter(({ length }) => length >= (named ? 1 : SHORTEST_UNNAMED));
    const inUri = /:\/\/[^\s/:@]*:([^\s@]+)@/.exec(value)?.[1];
    return inUri ? [...whole, inUri, unescape(inUri)] : whole;
  }
  const plain = secrets.flatMap(({ data = {} }) =>
    Object.entries(data).flatMap(([key, value]) => within(key, Buffer.from(value, 'base64').toString(), false)),
  );
  const spellings = plain.flatMap((value) => [
    value,
    Buffer.from(value).toString('base64').replace(/=+$/, ''),
    encodeURIComponent(value),
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("'", "''"),
  ]);
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

const NAMED = String.raw`(?:pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|s3|private)[-_]?key(?:[-_]?id)?|credentials?|signature)`;
const SHAPES: [RegExp, string][] = [
  [/-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(-----END [A-Z ]*PRIVATE KEY-----|$)/g, REDACTED],
  [/(:\/\/[^\s/:@]*:)[^\s]*@/g, `$1${REDACTED}@`],
  [/\b(password\s+)(?:E'(?:[^'\\]|\\.|'')*'?|(?:U&)?'(?:[^']|'')*'?|(\$\w*\$)[^]*?(?:\2|$))/gi, `$1${REDACTED}`],
  [/\b(authorization["']?\s*[=:]\s*).+/gi, `$1${REDACTED}`],
  [new RegExp(String.raw`(${NAMED}\\?["']?\s*[=:]\s*)(?:\\?"[^"]*"?|'[^']*'?|[^\s&,;]+)`, 'gi'), `$1${REDACTED}`],
  [/\b(Bearer )[-\w.~+/]{8,}=*/g, `$1${REDACTED}`],
  [
    /SCRAM-SHA-256\$\d+:[\w+/=$:]+|\bmd5[0-9a-f]{32}\b|\b(AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[-\w]+\.[-\w]+\.[-\w]*/g,
    REDACTED,
  ],
];

/** Annotations that Kubernetes, Patroni or Howdah write, and that a diagnosis needs. Any other keeps only its key. */
const KNOWN_ANNOTATION =
  /^(howdah\.dev\/(\w+-requested-at|switchover-to|scheduled-at|trust-changed-at|version|image|agent-image|initialized|restored-from|empty|last-primary)|(pv|volume|volume\.beta|deployment)\.kubernetes\.io\/.+|kubectl\.kubernetes\.io\/default-container|leader|acquireTime|renewTime|ttl|optime|transitions|history|initialize|quorum|sync_standby|status)$/;

/** Of PostgreSQL's log, these can quote any statement or any row. */
const QUOTING_FIELDS = ['statement', 'internal_query', 'detail', 'context'];
const QUOTING_MESSAGE = /\b(statement|execute [^:]*|parse [^:]*|bind [^:]*|plan|STATEMENT|DETAIL|CONTEXT|QUERY):\s[^]*/;

export class Redactor {
  readonly #values: string[];

  constructor(values: string[]) {
    this.#values = values;
  }

  text(text: string): string {
    const known = this.#values.reduce((rest, value) => rest.replaceAll(value, REDACTED), text);
    return SHAPES.reduce((rest, [shape, replacement]) => rest.replace(shape, replacement), known);
  }

  /** Any JSON value: a Kubernetes object, or what is derived from some. */
  data(value: unknown, key = ''): unknown {
    if (Array.isArray(value)) return value.map((item) => this.data(item, key));
    if (typeof value === 'string')
      return key === 'message' || key === 'evidence' ? this.#output(value) : this.text(value);
    const fields = Fields.safeParse(value).data;
    if (!fields) return value;

    const isHidden = (name: string): boolean => {
      if (/annotations$/i.test(key)) return !KNOWN_ANNOTATION.test(name) || SENSITIVE.test(name);
      if (key === 'parameters') return SENSITIVE.test(name) || name.includes('.');
      if (/labels$/i.test(key)) return SENSITIVE.test(name);
      return (key === 'env' && name === 'value') || name === 'sql' || name === 'queries.json';
    };
    const entries = Object.entries(fields).filter(([name]) => name !== 'managedFields');
    return Object.fromEntries(
      entries.map(([name, field]) => [name, isHidden(name) ? REDACTED : this.data(field, name)]),
    );
  }

  log(log: string): string {
    // A key's lines are a secret only together, so that shape is taken out before they are parted.
    const whole = log.replace(
      /^[^{\n]*-----BEGIN [A-Z ]*PRIVATE KEY-----[^]*?(-----END [A-Z ]*PRIVATE KEY-----|(?![^]))/gm,
      REDACTED,
    );
    let quoting = false;
    const lines = whole.split('\n').map((line) => {
      const entry = parseJson(Fields, line);
      // In a log that is not JSON, the further lines of a statement begin with a tab.
      quoting = !entry && ((quoting && line.startsWith('\t')) || QUOTING_MESSAGE.test(line));
      if (!entry) return quoting && line.startsWith('\t') ? `\t${REDACTED}` : this.#message(line);
      const raised = typeof entry.context === 'string' && entry.context.includes(' at RAISE');
      const fields = Object.entries(entry).map(([name, field]) => {
        // A controller's `pass` is the id of one pass over an object.
        const isSecret = SENSITIVE.test(name) && name !== 'pass';
        if (QUOTING_FIELDS.includes(name) || isSecret || (raised && ['message', 'hint'].includes(name)))
          return [name, REDACTED];
        return [name, typeof field === 'string' ? this.#message(field) : this.data(field, name)];
      });
      return JSON.stringify(Object.fromEntries(fields));
    });
    return lines.join('\n');
  }

  /** A container's termination message is the end of its log, and a finding may quote a line of it. */
  #output(text: string): string {
    return /"error_severity"|says: |\b(LOG|ERROR|FATAL): /.test(text) ? this.log(text) : this.#message(text);
  }

  #message(text: string): string {
    return this.text(text)
      .replace(QUOTING_MESSAGE, `$1: ${REDACTED}`)
      .replace(
        /(at or near |invalid input [^:"]*: |out of range: |syntax error in \w+: |invalid value for [^:]*: |malformed [^:"]*: |value )"[^]*"/,
        `$1${REDACTED}`,
      );
  }
}
