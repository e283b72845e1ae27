import { commands } from './commands.ts';
import { failureOf } from './failure.ts';
import { log } from './log.ts';

const [name = '', ...args] = process.argv.slice(2);
const command = commands[name];
if (!command) {
  console.error(`Usage: agent ${Object.keys(commands).join(' | ')}`);
  process.exit(2);
}

try {
  await command(args);
  process.exit();
} catch (error) {
  log(`${name} failed: ${failureOf(error).message}`, 'ERROR');
  process.exit(1);
}
