/** The sandbox's network plugin knows nothing of NetworkPolicies. This turns them into rules for each node's nftables. */
import { setTimeout } from 'node:timers/promises';
import { run } from '@howdah/host';
import { z } from 'zod';
import { together } from '../host/together.ts';
import type { Sandbox } from '../sandbox.ts';
import { kubectl } from './kubectl.ts';
import { on, runningNodes } from './machine.ts';

const Labels = z.record(z.string(), z.string()).default({});
const Selector = z.object({
  matchLabels: Labels,
  matchExpressions: z
    .array(z.object({ key: z.string(), operator: z.string(), values: z.array(z.string()).default([]) }))
    .default([]),
});
const metadata = z.object({ name: z.string(), namespace: z.string().default(''), labels: Labels });
const Peer = z
  .object({ podSelector: Selector, namespaceSelector: Selector, ipBlock: z.object({ cidr: z.string() }) })
  .partial();
const Port = z.object({ protocol: z.string(), port: z.int() });
const Rule = z.object({ from: z.array(Peer), to: z.array(Peer), ports: z.array(Port) }).partial();
const Policy = z.object({
  spec: z.object({
    podSelector: Selector,
    policyTypes: z.array(z.string()),
    ingress: z.array(Rule).default([]),
    egress: z.array(Rule).default([]),
  }),
});
const Pod = z.object({ metadata, status: z.object({ phase: z.string(), podIP: z.string().optional() }) });

interface Cluster {
  namespace: string;
  policies: z.infer<typeof Policy>[];
  pods: z.infer<typeof Pod>[];
  namespaces: { metadata: z.infer<typeof metadata> }[];
}

/** Enforces those of one namespace, with numbered ports, until the result is disposed of. A new pod is known within a second. */
export async function enforcePolicies(sandbox: Sandbox, namespace: string): Promise<AsyncDisposable> {
  const list = async <Item>(item: z.ZodType<Item>, path: string): Promise<Item[]> =>
    z
      .object({ items: z.array(item) })
      .parse(JSON.parse(await kubectl(sandbox, 'get', `--raw=${path}?resourceVersion=0`))).items;
  const policies = await list(Policy, `/apis/networking.k8s.io/v1/namespaces/${namespace}/networkpolicies`);
  const namespaces = await list(z.object({ metadata }), '/api/v1/namespaces');
  const table = `table ip policies-${namespace}`;
  let loaded: string | undefined;
  async function load(chains: string): Promise<void> {
    if (chains === loaded) return;
    const input = `${table}\ndelete ${table}\n${chains && `${table} {\n${chains}\n}`}\n`;
    await together(runningNodes(sandbox).map((node) => run(on(node, ['nft', '--file=-']), { input })));
    loaded = chains;
  }
  async function refresh(): Promise<void> {
    const all = await Promise.all(
      [namespace, 'howdah-system'].map((name) => list(Pod, `/api/v1/namespaces/${name}/pods`)),
    );
    const pods = all.flat().filter(({ status }) => status.podIP && ['Pending', 'Running'].includes(status.phase));
    await load(chainsFor({ namespace, policies, namespaces, pods }));
  }

  await refresh();
  const ended = new AbortController();
  const refreshing = (async () => {
    while (!ended.signal.aborted) await setTimeout(1000).then(refresh);
  })();
  return {
    async [Symbol.asyncDispose]() {
      ended.abort();
      await refreshing.finally(() => load(''));
    },
  };
}

/** These hooks come after a Service's address has become a pod's. A node may always reach its own pods. */
function chainsFor(cluster: Cluster): string {
  const chain = (name: string, hook: string, type: 'Ingress' | 'Egress'): string =>
    [
      `chain ${name} {`,
      `type filter hook ${hook} priority 0`,
      'ct state established,related accept',
      ...rulesFor(cluster, type),
      '}',
    ].join('\n');
  return [
    chain('inward', 'forward', 'Ingress'),
    chain('outward', 'forward', 'Egress'),
    chain('local', 'input', 'Egress'),
  ].join('\n');
}

function rulesFor(cluster: Cluster, type: 'Ingress' | 'Egress'): string[] {
  const [own, other] = type === 'Ingress' ? ['daddr', 'saddr'] : ['saddr', 'daddr'];
  const policies = cluster.policies.filter(({ spec }) => spec.policyTypes.includes(type));
  const allowed = policies.flatMap(({ spec }) =>
    (type === 'Ingress' ? spec.ingress : spec.egress).flatMap(({ from, to, ports }) => {
      const [selected, peers] = [
        addressesOf(cluster, spec),
        (from ?? to)?.flatMap((peer) => addressesOf(cluster, peer)),
      ];
      if (selected.length === 0 || peers?.length === 0) return [];
      const between = `ip ${own} { ${selected.join()} } ${peers ? `ip ${other} { ${[...new Set(peers)].join()} }` : ''}`;
      return (ports?.map(({ protocol, port }) => `${protocol.toLowerCase()} dport ${port}`) ?? ['']).map(
        (port) => `${between} ${port} accept`,
      );
    }),
  );
  const isolated = new Set(policies.flatMap(({ spec }) => addressesOf(cluster, spec)));
  return [...allowed, ...[...isolated].map((address) => `ip ${own} ${address} drop`)];
}

function addressesOf(
  { namespace, namespaces, pods }: Cluster,
  { ipBlock, namespaceSelector, podSelector }: z.infer<typeof Peer>,
): string[] {
  if (ipBlock) return ipBlock.cidr.includes(':') ? [] : [ipBlock.cidr];
  const homes = namespaceSelector
    ? namespaces
        .filter(({ metadata }) => selects(namespaceSelector, metadata.labels))
        .map(({ metadata }) => metadata.name)
    : [namespace];
  return pods
    .filter(
      ({ metadata }) => homes.includes(metadata.namespace) && (!podSelector || selects(podSelector, metadata.labels)),
    )
    .flatMap(({ status }) => status.podIP ?? []);
}

function selects({ matchLabels, matchExpressions }: z.infer<typeof Selector>, labels: Record<string, string>): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const holds = operator.endsWith('In') ? values.includes(labels[key] ?? '') : key in labels;
      return operator === 'In' || operator === 'Exists' ? holds : !holds;
    })
  );
}
