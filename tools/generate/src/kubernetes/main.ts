import { writeFile } from 'node:fs/promises';
import { GENERATED, kubernetesSchemas } from './schemas.ts';

await writeFile(GENERATED, await kubernetesSchemas());
