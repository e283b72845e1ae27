import { derivedFiles, generate, kustomizeFiles } from '@howdah/manifests';
import { contextReference } from './context-reference.ts';
import { exampleIn, EXAMPLES } from './examples.ts';
import { howdah } from './howdah.ts';

process.exitCode = await generate([
  { root: howdah.root, files: () => [...derivedFiles(howdah), ['docs/reference.md', contextReference()]] },
  ...EXAMPLES.map((root) => ({ root, files: async () => kustomizeFiles(await exampleIn(root)) })),
]);
