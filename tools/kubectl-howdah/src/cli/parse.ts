import { Command, type CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Failure } from '../exit.ts';
import { COMMANDS, type Definition } from './commands.ts';
import { NAME } from './flags.ts';
import type { Flags, Invocation } from './invocation.ts';
import { KUBECTL_FLAGS, kubectlFor } from './kubectl-flags.ts';
import { sortWords, splitKind } from './words.ts';

const MORE_HELP = `
These, and the others of "kubectl options", go anywhere after the word howdah.

Exit codes:
  0  Done, or doctor found nothing wrong
  1  Something is wrong, or the operation failed or was refused
  2  The command line is wrong, and nothing was done
  3  The cluster could not be asked
  4  --timeout ran out, and the operation goes on`;

function misuse(advice: string): (error: CommanderError) => void {
  return ({ exitCode, code, message }) => {
    const why = code === 'commander.help' ? 'give a command' : message.replace(/^error: /, '');
    if (exitCode !== 0) throw new Failure('misuse', `${why}\n${advice}`);
  };
}

/** Throws a Failure on misuse. Asked for help or the version, it prints that and ends the process. */
export function parse(args: string[]): { definition: Definition; invocation: Invocation } {
  const program = new Command('kubectl howdah')
    .description(manifest.description)
    .version(`kubectl-howdah ${manifest.version}`, '--version')
    .addHelpText('after', MORE_HELP)
    .combineFlagAndOptionalValue(false)
    .configureHelp({ showGlobalOptions: true, optionTerm: ({ flags }) => flags.replace(' [', '[') })
    .configureOutput({ writeErr: () => undefined })
    .exitOverride(misuse('See "kubectl howdah --help".'));
  for (const flag of KUBECTL_FLAGS) program.addOption(flag);
  for (const [name, { operands, summary, details, rest, flags, examples }] of COMMANDS) {
    const command = program
      .command(`${name} ${operands}`)
      .summary(summary)
      .description(`${summary}. ${details}`)
      .usage(`${operands} [options]${rest ? ` [-- ${rest}]` : ''}`)
      .addHelpText('after', ['\nExamples:', ...examples].join('\n  kubectl howdah '))
      .exitOverride(misuse(`${rest ? `Put ${rest} after --. ` : ''}See "kubectl howdah ${name} --help".`));
    for (const flag of flags) command.addOption(flag);
  }

  const { operands, flags, rest = [] } = sortWords(args.length > 0 ? args : ['--help']);
  const [name = '', first, ...others] = operands;
  program.parse(name === 'version' ? ['--version'] : [...operands, ...flags], { from: 'user' });
  const [definition, command] = [COMMANDS.get(name), program.commands.find((one) => one.name() === name)];
  if (!definition || !command) return program.help({ error: true });

  const values = command.opts<Flags>();
  // The last `--as` then names the restored database, and kubectl must not take it for a user.
  if (values.database) values.as = program.opts<Flags>().as;
  const [kind, object] = splitKind(first ?? '', definition);
  const names = first === undefined ? [] : [object, ...others];
  for (const name of names) if (!NAME.pattern.test(name)) command.error(`"${name}" is not ${NAME.expected}`);
  if (rest.length > 0 && !definition.rest) command.error('this command takes nothing after --');
  if (values.output === 'yaml' && (values.dryRun ?? 'none') === 'none')
    command.error('-o yaml goes only with --dry-run');
  return {
    definition,
    invocation: { kubectl: kubectlFor(flags, values.database ? 'as' : undefined), names, kind, flags: values, rest },
  };
}
