/**
 * One way to start a Job, follow it and read its result. It guarantees that:
 *
 * - a Job that must be on record never runs before it is, whichever process made it;
 * - `absent`, `succeeded` and `failed` come from live reads, so no pod of that Job runs any more, unless its node is lost.
 */
export { jobEnding, readExit, type Exit, type JobFailure } from './ending.ts';
export { LONGEST_STOP_MS, observeJob, type JobRef, type JobState } from './observe.ts';
export { endSidecars, resumeJob, startJob, stopJob } from './start.ts';
