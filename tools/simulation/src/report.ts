import type { Result } from './batch.ts';
import { COUNTED, type Coverage } from './coverage.ts';
import type { Mutation } from './mutations.ts';

export function describeFailure({ seed, violation, trace }: Result, without?: Mutation): string {
  return [
    ...trace,
    `Seed ${seed} breaks "${violation?.invariant ?? ''}": ${violation?.message ?? ''}`,
    `Replay it with: npm run chaos -- simulation --seed ${seed}${without ? ` --without ${without}` : ''}`,
  ].join('\n');
}

export function describeCoverage(coverage: Coverage): string {
  return COUNTED.map((name) => `${(coverage[name] ?? 0).toLocaleString('en').padStart(14)}  ${name}`).join('\n');
}
