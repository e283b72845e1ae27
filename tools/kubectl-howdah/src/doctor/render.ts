import { unseenLines } from '../facts/unseen.ts';
import { counted } from '../text.ts';
import type { Diagnosis } from './diagnose.ts';
import type { Finding } from './finding.ts';

const MOST_LINES = 8;

export function renderDiagnosis({ database, namespace, findings, symptoms, unseen }: Diagnosis): string {
  const problems = findings.filter(({ severity }) => severity === 'problem').length;
  const sound = unseen.length > 0 ? 'nothing is wrong in what could be seen' : 'nothing is wrong';
  return [
    `Database ${database} in namespace ${namespace}: ${problems > 0 ? counted(problems, 'problem') : sound}.`,
    ...findings.flatMap(renderFinding),
    ...(symptoms.length > 0 ? ['', 'Symptoms:', ...some(symptoms).map((line) => `  ${line}`)] : []),
    ...unseenLines(unseen),
  ].join('\n');
}

function renderFinding({ cause, severity, summary, evidence, cure, commands }: Finding): string[] {
  return [
    '',
    `${severity === 'problem' ? 'PROBLEM' : 'Note'} ${cause}: ${summary}`,
    ...some(evidence).map((line, index) => `  ${index === 0 ? 'Seen:' : '     '} ${line.replaceAll('\n', ' ')}`),
    `  Cure: ${cure}`,
    ...some(commands).map((command) => `        ${command}`),
  ];
}

function some(lines: string[]): string[] {
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES), `# and ${lines.length - MOST_LINES} more, in -o json`]
    : lines;
}
