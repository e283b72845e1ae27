/** Reads the policies as a network plugin would, for pods in the namespace `shop`. */
import { componentLabels } from '@howdah/api';
import { expect, it } from 'vitest';
import { databaseNetworkPolicyFiles } from './database-network-policies.ts';
import { howdah } from './howdah.ts';
import { objectsIn, ofKind } from './programs.fixture.ts';

const objects = databaseNetworkPolicyFiles(howdah).flatMap(([, text]) => objectsIn(text));
const policies = ofKind(objects, 'NetworkPolicy').map(({ spec }) => spec);

const pod = (component?: string, namespace = 'shop', more = {}) => ({
  labels: component ? componentLabels(component) : {},
  namespace: { 'kubernetes.io/metadata.name': namespace, ...more },
});

function selects({ matchLabels = {}, matchExpressions = [] }, labels): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, values }) => values.includes(labels[key]))
  );
}

function isPeer({ ipBlock, namespaceSelector = { matchLabels: pod().namespace }, podSelector = {} }, other): boolean {
  if (typeof other === 'string') return ipBlock?.cidr === `${other}/32`;
  return !ipBlock && selects(namespaceSelector, other.namespace) && selects(podSelector, other.labels);
}

function open(direction: string, component: string, other, candidates: number[]): number[] {
  const rules = policies
    .filter(({ podSelector }) => selects(podSelector, pod(component).labels))
    .flatMap((policy) => policy[direction] ?? [])
    .filter(({ from, to }) => (from ?? to)?.some((peer) => isPeer(peer, other)) ?? true);
  return candidates.filter((wanted) => rules.some(({ ports }) => ports?.some(({ port }) => port === wanted) ?? true));
}

const ALL = [5432, 8008, 8080, 8432, 9187];

it.each([
  ['instance', 'an application beside it', pod(), [5432]],
  ['pooler', 'a labelled namespace', pod(undefined, 'web', { 'howdah.dev/clients': 'enabled' }), [5432]],
  ['instance', 'any other namespace', pod(undefined, 'web'), []],
  ['archive', 'an application beside it', pod(), []],
  ['archive', 'an instance', pod('instance'), ALL],
  ['instance', "another namespace's instance", pod('instance', 'web'), []],
  ['backup', 'a controller', pod('backup-controller', 'howdah-system'), ALL],
  ['instance', 'a controller beside it', pod('user-controller'), ALL],
  ['instance', "OLM's controller", pod('user-controller', 'operators', { 'howdah.dev/controllers': 'enabled' }), ALL],
  ['instance', "a stranger with a controller's labels", pod('user-controller', 'web'), []],
  ['pooler', 'Prometheus', pod(undefined, 'monitoring', { metrics: 'enabled' }), [9187]],
])('the %s pod lets in %s on its ports alone', (component, _, other, ports) => {
  expect(open('ingress', component, other, ALL)).toEqual(ports);
});

it.each([
  ['any address', '192.0.2.1', [53, 443, 5353, 5432, 6443]],
  ['the metadata server', '169.254.169.254', [53, 80, 443, 5353, 5432, 6443]],
  ['an archive server', pod('archive'), [22, 53, 80, 443, 5353, 5432, 6443, 8432]],
])('an instance may reach %s on these ports', (_, other, ports) => {
  expect(open('egress', 'instance', other, [22, 53, 80, 443, 5353, 5432, 6443, 8432])).toEqual(ports);
});

it("the policies leave a controller's pod and an application's alone", () => {
  for (const { labels } of [pod('database-controller'), pod()]) {
    expect(policies.map(({ podSelector }) => selects(podSelector, labels))).toEqual([false, false]);
  }
});
