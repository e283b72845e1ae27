/** What this controller needs of a running Job, beyond what Kubernetes says. The simulation has its own. */
import { BackupProgress, Port } from '@howdah/agent-protocol';

export interface DataPlane {
  /** How far the pod at this address has got. Absent if it does not say. */
  progressOf(address: string, signal: AbortSignal): Promise<BackupProgress | undefined>;
}

/** The agent serves these two numbers, and nothing rests on them. */
export const pods: DataPlane = {
  async progressOf(address, signal) {
    try {
      const response = await fetch(`http://${address.includes(':') ? `[${address}]` : address}:${Port.progress}`, {
        redirect: 'error',
        signal: AbortSignal.any([signal, AbortSignal.timeout(2000)]),
      });
      return BackupProgress.parse(await response.json());
    } catch {
      return undefined;
    }
  },
};
