import { Label } from '@howdah/api';

/** A task's Job that mounts a claim. It has ended, unless it is given other conditions. */
export function jobOn(claimName, name = 'upgrade', conditions = [{ type: 'Complete', status: 'True' }]) {
  return {
    metadata: { name, labels: { [Label.task]: 'db' } },
    spec: { template: { spec: { volumes: [{ persistentVolumeClaim: { claimName } }] } } },
    status: { conditions },
  };
}
