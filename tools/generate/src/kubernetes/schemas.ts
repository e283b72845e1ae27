import { join } from 'node:path';
import { startApiServer } from '@howdah/testing/real';
import { format, resolveConfig } from 'prettier';
import { z } from 'zod';
import { ROOT } from '../checkout.ts';
import { Document, ROOTS, zodSource } from './source.ts';

export const GENERATED = join(ROOT, 'libs/crd/src/kubernetes/generated.ts');

/** What that file should hold, by the API server that the tests use. */
export async function kubernetesSchemas(): Promise<string> {
  await using server = await startApiServer();
  const read = async (path: string): Promise<unknown> =>
    JSON.parse((await server.kubectl(['get', '--raw', path])).stdout);
  const definitions = {};
  for (const path of Object.keys(ROOTS))
    Object.assign(definitions, Document.parse(await read(`/openapi/v3/${path}`)).components.schemas);
  const { major, minor } = z.object({ major: z.string(), minor: z.string() }).parse(await read('/version'));
  const style = { ...(await resolveConfig(GENERATED)), filepath: GENERATED };
  // Prettier lays out a few chains of calls anew when it sees its own output.
  return await format(await format(zodSource(definitions, `${major}.${minor}`), style), style);
}
