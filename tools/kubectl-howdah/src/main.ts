import { parse } from './cli/parse.ts';
import { Exit, Failure } from './exit.ts';
import { remark } from './text.ts';

// Exiting, rather than being killed, also ends each kubectl that is still running.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
// Whoever reads the output, such as `head`, has had enough.
process.stdout.on('error', () => process.exit());

try {
  const { definition, invocation } = parse(process.argv.slice(2));
  process.exitCode = await (await definition.load()).run(invocation);
} catch (error) {
  remark(
    `error: ${error instanceof Failure ? error.message : error instanceof Error ? (error.stack ?? '') : String(error)}`,
  );
  // After a fault of our own nothing is known of the Database, so it must not read as a finding.
  process.exitCode = Exit[error instanceof Failure ? error.kind : 'unreachable'];
}
