/** `npm run images`, `release`, `deploy`, `deploy-local` and `undeploy`. */
import { explain } from '@howdah/sandbox';
import { deployLocal } from './cluster/deploy-local.ts';
import { deploy } from './cluster/deploy.ts';
import { undeploy } from './cluster/undeploy.ts';
import { type Command, isMisuse } from './command.ts';
import { images } from './images.ts';
import { release } from './release.ts';

const commands: Record<string, Command> = { images, release, deploy, 'deploy-local': deployLocal, undeploy };
const [name = '', ...args] = process.argv.slice(2);
const command = commands[name];

if (command === undefined) {
  console.error(`Give one of these commands: ${Object.keys(commands).join(', ')}.`);
  process.exitCode = 2;
} else if (args.includes('--help') || args.includes('-h')) {
  console.log(command.usage);
} else {
  try {
    await command.run(args);
  } catch (error) {
    console.error(isMisuse(error) ? `${error.message}\n\n${command.usage}` : explain(error));
    process.exitCode = isMisuse(error) ? 2 : 1;
  }
}
