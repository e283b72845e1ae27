import type { KubeObject } from '@howdah/kube';
import type { Facts } from '../facts/facts.ts';
import type { Event } from '../objects.ts';
import { commandLine } from '../text.ts';

export interface Finding {
  /** One word, for programs and for the troubleshooting page. */
  cause: string;
  /** Only a problem makes the exit code 1. */
  severity: 'problem' | 'note';
  summary: string;
  /** What was seen. */
  evidence: string[];
  cure: string;
  commands: string[];
}

type Details = Pick<Finding, 'summary' | 'cure'> & { evidence?: (string | undefined)[]; commands?: string[] };

export function problem(cause: string, { summary, evidence = [], cure, commands = [] }: Details): Finding {
  return { cause, severity: 'problem', summary, evidence: evidence.flatMap((line) => line || []), cure, commands };
}

export function note(cause: string, details: Details): Finding {
  return { ...problem(cause, details), severity: 'note' };
}

/** Three pods with one cause make one finding. */
export function merged(findings: Finding[]): Finding[] {
  const all = new Map<string, Finding>();
  for (const finding of findings) {
    const key = [finding.cause, finding.severity, finding.summary, finding.cure].join('\n');
    const { evidence = [], commands = [] } = all.get(key) ?? {};
    all.set(key, {
      ...finding,
      evidence: [...new Set([...evidence, ...finding.evidence])],
      commands: [...new Set([...commands, ...finding.commands])],
    });
  }
  return [...all.values()];
}

type Where = Pick<Facts, 'namespace' | 'clusterFlags'>;

/** A kubectl command that reaches the same namespace of the same cluster. */
export function kubectl({ namespace, clusterFlags }: Where, ...words: string[]): string {
  return commandLine(['kubectl', ...words, '-n', namespace, ...clusterFlags]);
}

export function edit(facts: Facts): string {
  return kubectl(facts, 'edit', 'pgdb', facts.name);
}

export function patch(facts: Facts, spec: object): string {
  return kubectl(facts, 'patch', 'pgdb', facts.name, '--type=merge', '-p', JSON.stringify({ spec }));
}

export function sql(facts: Facts, statement: string, ...flags: string[]): string {
  return kubectl(facts, 'howdah', 'psql', facts.name, ...flags, '-c', statement);
}

/** A string constant that means the same whatever `standard_conforming_strings` is. */
export function literal(text: string): string {
  return `${text.includes('\\') ? 'E' : ''}'${text.replaceAll(/['\\]/g, '$&$&')}'`;
}

export function called({ kind, metadata }: KubeObject): string {
  return `${kind} "${metadata.name}"`;
}

/** Newest first. */
export function eventsOf({ events = [] }: Facts, { metadata }: KubeObject, ...reasons: string[]): Event[] {
  const timeOf = (event: Event): string =>
    event.series?.lastObservedTime ?? event.lastTimestamp ?? event.metadata.creationTimestamp;
  return events
    .filter(({ involvedObject, reason = '' }) => involvedObject.uid === metadata.uid && reasons.includes(reason))
    .sort((a, b) => timeOf(b).localeCompare(timeOf(a)));
}

/** The first of these whose pattern is in the text. */
export function firstMatch<T>(text: string, choices: readonly (readonly [RegExp, T])[]): T | undefined {
  return choices.find(([pattern]) => pattern.test(text))?.[1];
}
