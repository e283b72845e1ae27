import { Activity, renderActivity } from '../activity.ts';
import type { Invocation } from '../cli/invocation.ts';
import { Exit, Failure } from '../exit.ts';
import { optionsFor } from '../facts/live.ts';
import { chooseInstance } from '../instances.ts';
import { parseJson } from '../json.ts';
import { podScript } from '../pod-scripts.ts';
import { print, printJson } from '../text.ts';

export async function run({ kubectl, names: [name = ''], flags }: Invocation): Promise<number> {
  const pod = await chooseInstance(kubectl, name, flags);
  const psql = ['env', `PGOPTIONS=${optionsFor(pod)}`, 'psql', '-XqAt', '--set=ON_ERROR_STOP=1', 'postgres'];
  const output = await kubectl.run(['exec', '--stdin', pod.metadata.name, '--container=postgres', '--', ...psql], {
    input: podScript('top.sql'),
  });
  const [sessions = '', statements = ''] = output.split('\n');
  const activity = parseJson(Activity, `{"sessions":${sessions},"statements":${statements}}`);
  if (!activity) throw new Failure('failed', `Pod ${pod.metadata.name} gave an answer that cannot be read.`);
  if (flags.output === 'json') printJson(activity);
  else print(renderActivity(activity));
  return Exit.ok;
}
