/** A mutating webhook for new pods, whose path names the change. It takes its key pair as a line of input, and runs until that ends. */
import { once } from 'node:events';
import { createServer } from 'node:https';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

const input = createInterface(process.stdin);
const pair = JSON.parse(String(await once(input, 'line')));
input.on('close', () => process.exit(0));

const containersOf = ({ spec }) =>
  ['initContainers', 'containers'].flatMap((list) =>
    (spec[list] ?? []).map((container, index) => ({ ...container, path: `/spec/${list}/${index}` })),
  );

/** Each returns a patch, or undefined to refuse the pod. */
const CHANGES = {
  mirror: (pod) =>
    containersOf(pod).map(({ image, path }) => ({
      op: 'replace',
      path: `${path}/image`,
      value: image.replace('localhost/howdah/', 'localhost/mirror/'),
    })),

  /** As Istio's classic sidecar, it comes first and never ends. */
  mesh({
    spec: {
      containers: [{ image, securityContext }],
    },
  }) {
    const value = { name: 'istio-proxy', image, command: ['tini', '--', 'sleep', 'infinity'], securityContext };
    return [{ op: 'add', path: '/spec/containers/0', value }];
  },

  /** As OpenShift's `restricted-v2`. */
  openshift(pod) {
    const given = [pod.spec, ...containersOf(pod)].map(({ securityContext = {} }) => securityContext);
    if (given.some(({ runAsUser, fsGroup, seLinuxOptions }) => runAsUser ?? fsGroup ?? seLinuxOptions))
      return undefined;
    const ids = { runAsUser: 1_000_650_000, runAsGroup: 0, fsGroup: 1_000_650_000 };
    return Object.entries(ids).map(([name, value]) => ({ op: 'add', path: `/spec/securityContext/${name}`, value }));
  },
};

const server = createServer(pair, async (request, response) => {
  const review = await json(request);
  const { uid, object } = review.request;
  const patch = CHANGES[/\w+/.exec(request.url)[0]](object);
  const answer = {
    uid,
    allowed: patch !== undefined,
    ...(patch && { patchType: 'JSONPatch', patch: btoa(JSON.stringify(patch)) }),
  };
  response.end(JSON.stringify({ ...review, request: undefined, response: answer }));
});
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
