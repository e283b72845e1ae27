import * as k8s from '@kubernetes/client-node';
import type { Widget } from '../widget.ts';
import { announce, namespace } from './assignment.ts';
import { PlainController } from './plain-controller.ts';
import { childOf, eventAbout, MANAGED_BY, MANAGER, withStatus } from './writes.ts';

announce('loaded');
const config = new k8s.KubeConfig();
config.loadFromDefault();
const core = config.makeApiClient(k8s.CoreV1Api);
const custom = config.makeApiClient(k8s.CustomObjectsApi);
const events = config.makeApiClient(k8s.EventsV1Api);

const widgets = { group: 'example.com', version: 'v1', plural: 'widgets', namespace };
const writing = { namespace, fieldManager: MANAGER, fieldValidation: 'Strict' };
const asApply = k8s.setHeaderOptions('Content-Type', k8s.PatchStrategy.ServerSideApply);

const controller = new PlainController({
  applyChild: (widget) =>
    core.patchNamespacedConfigMap(
      { ...writing, name: widget.metadata.name, force: true, body: childOf(widget) },
      asApply,
    ),
  writeStatus: (widget) =>
    custom.replaceNamespacedCustomObjectStatus({
      ...widgets,
      ...writing,
      name: widget.metadata.name,
      body: withStatus(widget),
    }),
  recordEvent: (widget) =>
    events.createNamespacedEvent({
      ...writing,
      body: Object.assign(new k8s.EventsV1Event(), eventAbout(widget), { eventTime: new k8s.V1MicroTime() }),
    }),
});

const labelSelector = `${MANAGED_BY}=${MANAGER}`;
const children = k8s.makeInformer(
  config,
  `/api/v1/namespaces/${namespace}/configmaps`,
  () => core.listNamespacedConfigMap({ namespace, labelSelector }),
  labelSelector,
);
// The informer's types say that times are Dates. For a custom object they are the strings that the server sent.
const owners = k8s.makeInformer<Widget & k8s.KubernetesObject>(
  config,
  `/apis/example.com/v1/namespaces/${namespace}/widgets`,
  () => custom.listNamespacedCustomObject(widgets),
);
for (const verb of ['add', 'update'] as const) {
  children.on(verb, (child) => controller.sawChild(child));
  owners.on(verb, (widget) => controller.sawWidget(widget));
}
await children.start();
await owners.start();
