/** Nx's `image` target: builds an app's image, or those of PostgreSQL, and writes the id and the SBOM of each. */
import { mkdir, writeFile } from 'node:fs/promises';
import { explain } from '@howdah/sandbox';
import { outputsOf, postgresName, recipe, suffixOf } from './recipes.ts';
import { writeSbom } from './sbom.ts';
import { readSettings, variantsOf } from './settings.ts';

const project = process.argv[2] ?? '';
try {
  const settings = readSettings(process.env);
  for (const name of project === 'postgres' ? settings.postgres.map(postgresName) : [project]) {
    for (const architecture of variantsOf(settings)) {
      const outputs = outputsOf(name, architecture);
      const build = { ...recipe(name, settings), architecture };
      const id = await settings.builder.build(build);
      // The next architecture takes the name, and some builders forget an image that has none.
      if (architecture) await settings.builder.name(id, build.name + suffixOf(architecture));
      await mkdir(outputs.folder, { recursive: true });
      if (settings.sboms) await writeSbom(settings.builder, id, name, outputs.sbom);
      await writeFile(outputs.id, id);
      console.log(`Built ${name}${suffixOf(architecture)}: ${id}`);
    }
  }
} catch (error) {
  console.error(explain(error));
  process.exitCode = 1;
}
