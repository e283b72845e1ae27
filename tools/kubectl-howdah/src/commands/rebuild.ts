import type { Invocation } from '../cli/invocation.ts';
import { request } from '../instance-request.ts';
import { get } from '../objects.ts';
import { refuseIfIdle, requireInstance } from '../requests.ts';

export async function run(invocation: Invocation): Promise<number> {
  const [name = '', instance = ''] = invocation.names;
  const database = await get(invocation.kubectl, 'Database', name);
  refuseIfIdle(database);
  requireInstance(database, instance);
  return request(invocation, 'rebuild', instance);
}
