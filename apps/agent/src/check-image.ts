import type { RequestOf } from '@howdah/agent-protocol';
import { AgentError } from './failure.ts';
import { missingLibrary, requireVersion } from './programs.ts';

/** Whether PostgreSQL could start in this image. */
export async function checkImage({ version, libraries }: RequestOf<'check-image'>): Promise<Record<string, never>> {
  await requireVersion(version);
  const missing = await missingLibrary(version, libraries);
  if (missing) throw new AgentError('Refused', `the image lacks the library "${missing}", which is preloaded`);
  return {};
}
