import { defineController, ready, waiting } from 'howdah/controller';
import { Deployment } from 'howdah/kube';
import { childName } from 'howdah/naming';
import { WebApp } from './kind.ts';

export const webAppController = defineController({
  name: 'web-app',
  for: WebApp,
  owns: [Deployment],

  async reconcile({ metadata: { name }, spec: { image, tag, replicas } }, ctx) {
    const labels = { 'samples.example.com/web-app': childName(name, '') };
    const { metadata, status = {} } = await ctx.apply(Deployment, {
      metadata: { name },
      spec: {
        replicas,
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [{ name: 'app', image: `${image}:${tag}` }] } },
      },
    });

    const { availableReplicas = 0, updatedReplicas = 0, replicas: all = 0 } = status;
    ctx.status.set({ availableReplicas });
    // Until the Deployment's own controller has seen the change, its counts are those of the old spec.
    const seen = status.observedGeneration === metadata.generation;
    return seen && [availableReplicas, updatedReplicas, all].every((count) => count === replicas)
      ? ready(`${replicas} of ${replicas} replicas run ${image}:${tag}.`)
      : waiting('RollingOut', `Waiting for Deployment "${name}" to run ${replicas} of ${image}:${tag}.`);
  },
});
