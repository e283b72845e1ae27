import { globSync } from 'node:fs';
import { develop } from '@howdah/develop';
import { checkoutPath, findSandbox } from '@howdah/sandbox';

const apps = globSync('{apps,examples}/*/src/main.ts', { cwd: checkoutPath() })
  .sort()
  .map((path) => {
    const [folder, name = ''] = path.split('/');
    return { name, namespace: folder === 'apps' ? 'howdah-system' : `${name}-system`, main: checkoutPath(path) };
  });
const { name, kubeconfig } = findSandbox();

process.exitCode = await develop({
  apps,
  folders: globSync(checkoutPath('libs/*/src')),
  fallback: {
    description: `the sandbox "${name}", which "npm start" starts`,
    kubeconfig,
    wrapper: [process.execPath, checkoutPath('tools/sandbox/src/cli.ts'), 'exec'],
  },
});
