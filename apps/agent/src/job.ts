/** One typed request in, and one typed result or failure out. */
import { writeFileSync } from 'node:fs';
import { JOBS, REQUEST_VARIABLE, type JobCommand, type RequestOf, type ResultOf } from '@howdah/agent-protocol';
import type * as z from 'zod';
import { failureOf } from './failure.ts';

type Work<Command extends JobCommand> = (request: RequestOf<Command>) => Promise<ResultOf<Command>>;

const schemas: { [Command in JobCommand]: { request: z.ZodType<RequestOf<Command>> } } = JOBS;

export function job<Command extends JobCommand>(
  command: Command,
  load: () => Promise<Work<Command>>,
): Record<string, () => Promise<void>> {
  const request = (): RequestOf<Command> =>
    schemas[command].request.parse(JSON.parse(process.env[REQUEST_VARIABLE] ?? '{}'));
  return { [command]: () => reporting(async () => (await load())(request())) };
}

/** What comes of the work becomes the container's termination message, which libs/jobs reads. */
export async function reporting(work: () => Promise<object>): Promise<void> {
  const message = JSON.stringify(
    await work().catch((error: unknown) => {
      process.exitCode = 1;
      return failureOf(error);
    }),
  );
  console.log(message);
  writeFileSync('/dev/termination-log', message);
}
