import { finding } from 'howdah/conditions';
import {
  defineApp,
  defineController,
  inCluster,
  ready,
  watch,
  withExpressions,
  withFields,
  type Controller,
} from 'howdah/controller';
import { EndpointSlice, Service } from 'howdah/kube';
import { z } from 'zod';

const GROUP = 'mirror.example.com';
export const WANTED = `${GROUP}/enabled`;
export const MIRRORED = `${GROUP}/Mirrored`;
const COPY_OF = `${GROUP}/copy-of`;
const SERVICE_NAME = 'kubernetes.io/service-name';
const MANAGED_BY = 'endpointslice.kubernetes.io/managed-by';

function mirror(kubeconfig: string): Controller {
  // Copies are not copied again, so two clusters can mirror each other.
  const Theirs = withExpressions(
    inCluster(EndpointSlice, { kubeconfig }),
    { key: SERVICE_NAME, operator: 'Exists' },
    { key: MANAGED_BY, operator: 'NotIn', values: [GROUP] },
  );

  return defineController({
    name: 'service-mirror',
    // Not by the label: a Service that lost it would leave the cache, and keep its copies.
    for: withFields(Service, { 'metadata.namespace': { not: 'kube-system' } }),
    writesStatus: true,
    owns: [EndpointSlice],
    watches: [watch(Theirs, { belongsTo: ({ metadata }) => metadata.labels?.[SERVICE_NAME] })],

    async reconcile({ metadata: { name, labels }, spec, status }, ctx) {
      const isAsked = labels?.[WANTED] === 'true';
      const originals = isAsked && !spec?.selector ? ctx.related(Theirs) : [];
      const copies = new Set(ctx.related(EndpointSlice));

      for (const { metadata, addressType, ports, endpoints } of originals) {
        const copy = copies.values().find((each) => each.metadata.annotations?.[COPY_OF] === metadata.uid);
        const marks = {
          labels: { [SERVICE_NAME]: name, [MANAGED_BY]: GROUP },
          annotations: { [COPY_OF]: metadata.uid },
        };
        // An endpoint also names its node and its pod, which are not in this cluster.
        const content = {
          addressType,
          ports,
          endpoints: (endpoints ?? []).map(({ addresses, conditions }) => ({ addresses, conditions })),
        };
        if (copy) await ctx.apply(EndpointSlice, { metadata: { name: copy.metadata.name, ...marks }, ...content });
        else
          await ctx.create(
            EndpointSlice,
            { metadata: { generateName: `${name}-`, ...marks }, ...content },
            { owned: true },
          );
        if (copy) copies.delete(copy);
      }
      // That includes a second copy, which was made because the answer to the first was lost.
      for (const copy of copies) await ctx.delete(EndpointSlice, copy);

      // The rest of the status is others', such as that of a cloud's load balancer.
      if (!isAsked) ctx.status.set({ conditions: status?.conditions?.filter(({ type }) => type !== MIRRORED) });
      else if (spec?.selector)
        ctx.status.report(
          finding(MIRRORED, false, 'HasSelector', 'Remove spec.selector, which gives it endpoints here.'),
        );
      else if (originals.length === 0)
        ctx.status.report(finding(MIRRORED, false, 'NotFound', 'The other cluster has no endpoints for it.'));
      else ctx.status.report(finding(MIRRORED, true, 'Mirrored', "It has the other cluster's endpoints."));
      return ready();
    },
  });
}

export const app = defineApp({
  name: 'service-mirror',
  group: GROUP,
  settings: {
    OTHER_KUBECONFIG: z
      .string()
      .default('/etc/other-cluster/kubeconfig')
      .describe('The kubeconfig of the cluster to copy from.'),
  },
  controllers: ({ OTHER_KUBECONFIG }) => [mirror(OTHER_KUBECONFIG)],
});
