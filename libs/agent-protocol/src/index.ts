/**
 * All that passes between the controllers and the agent, as zod types that both sides import.
 *
 * A Job runs the agent of the installed release, so its requests and results may change freely. An instance keeps its
 * agent until it is updated, so `files.ts`, `instance.ts`, `layout.ts` and `upgrade.ts` may only gain things.
 *
 * zod is imported with `import * as z` here and in the agent. That lets the bundler drop what is unused, and saves
 * 6 MiB in every pod.
 */
export * from './failure.ts';
export * from './files.ts';
export * from './following.ts';
export * from './instance.ts';
export * from './jobs.ts';
export * from './layout.ts';
export * from './upgrade.ts';
