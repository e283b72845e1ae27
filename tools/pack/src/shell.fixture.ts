import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { run, waitUntil } from '@howdah/host';
import { ROOT } from './packages.ts';

/** Runs commands as a user outside the checkout would. `~` is the temporary folder. */
export function shellIn(temporary, stack, cwd) {
  /** Nothing of the checkout, of the npm that started this test or of the machine's own cluster may show through. */
  const env = {
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD|NODE_(PATH|ENV)|NX_|VITEST)/.test(name),
      ),
    ),
    PATH: [
      dirname(process.execPath),
      ...process.env.PATH.split(delimiter).filter((path) => !path.startsWith(ROOT)),
    ].join(delimiter),
    KUBECONFIG: join(temporary, 'none'),
    KUBECACHEDIR: join(temporary, 'kubectl-cache'),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    BUILDER: 'echo',
  };

  function start(script, variables = {}) {
    const child = spawn('bash', ['-euc', script.replaceAll('~/', `${temporary}/`)], {
      cwd: cwd(),
      env: { ...env, ...variables },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    let raw = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (raw += chunk));
    const output = () => stripVTControlCharacters(raw);
    let running = true;
    const ended = once(child, 'close').finally(() => (running = false));
    // As Ctrl-C does, to the whole group.
    const interrupt = () => (running && process.kill(-child.pid, 'SIGINT'), ended);
    stack.defer(interrupt);

    const shows = (text) =>
      waitUntil(
        `it shows "${text}"`,
        () => {
          if (output().includes(text)) return undefined;
          if (!running) throw new Error(`${script}\n${output()}`);
          return output();
        },
        { seconds: 300 },
      );
    return { output, ended, interrupt, shows };
  }

  async function sh(script) {
    const { ended, output } = start(script);
    const [code] = await ended;
    if (code !== 0) throw new Error(`Exit code ${code} from:\n${script}\n${output()}`);
    return output();
  }

  // npx keeps 250 MB for each source that it has been given.
  stack.defer(async () => {
    const kept = await run(['npm', 'cache', 'npx', 'ls']);
    for (const line of kept.split('\n'))
      if (line.includes(temporary)) await run(['npm', 'cache', 'npx', 'rm', line.split(':')[0]]);
  });
  return { env, start, sh };
}
