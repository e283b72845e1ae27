import { File, InstanceSpec, Path } from '@howdah/agent-protocol';
import { readMounted } from '../mounts.ts';
import { self } from './self.ts';

export function readSpec(): InstanceSpec | undefined {
  return readMounted(InstanceSpec, Path.config, File.instanceSpec);
}

export function isFenced(spec: InstanceSpec | undefined): boolean {
  return spec?.fenced.includes(self.name) ?? false;
}

/** It replays the WAL of another Database, and has none of its own left to archive. */
export function followsSource(): boolean {
  return ['Following', 'Waiting'].includes(readSpec()?.standby?.phase ?? '');
}
