import { File, InstanceSpec, Path } from '@howdah/agent-protocol';
import { onMountsChanged, readMounted } from '../mounts.ts';
import { Alarm } from './alarm.ts';
import { self } from './self.ts';

export function readSpec(): InstanceSpec | undefined {
  return readMounted(InstanceSpec, Path.config, File.instanceSpec);
}

const changed = new Alarm();

export function watchSpec(): void {
  onMountsChanged(() => changed.ring(), Path.config, 500);
}

/** It ends early once the spec is another than this. Only the agent that has called `watchSpec` learns of that. */
export async function sleepOn(spec: InstanceSpec | undefined, ms: number): Promise<void> {
  if (readSpec()?.version === spec?.version) await changed.sleep(ms);
}

export function isFenced(spec: InstanceSpec | undefined): boolean {
  return spec?.fenced.includes(self.name) ?? false;
}

/** It replays the WAL of another Database, and has none of its own left to archive. */
export function followsSource(): boolean {
  return ['Following', 'Waiting'].includes(readSpec()?.standby?.phase ?? '');
}
