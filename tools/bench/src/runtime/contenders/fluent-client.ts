import { K8s, kind, RegisterKind, type KubernetesObject } from 'kubernetes-fluent-client';
import type { Widget } from '../widget.ts';
import { announce, namespace } from './assignment.ts';
import { PlainController } from './plain-controller.ts';
import { childOf, eventAbout, MANAGED_BY, MANAGER, microTime, withStatus } from './writes.ts';

announce('loaded');

// The client finds a kind by the name of a class, and takes the objects' type from it.
class WidgetModel {
  declare kind: string;
}
RegisterKind(WidgetModel, { group: 'example.com', version: 'v1', kind: 'Widget', plural: 'widgets' });

const controller = new PlainController({
  applyChild: (widget) => K8s(kind.ConfigMap).Apply(childOf(widget), { force: true }),
  // It can write a status only as a merge patch.
  writeStatus: (widget) =>
    K8s<typeof WidgetModel, Widget & KubernetesObject>(WidgetModel).PatchStatus(withStatus(widget)),
  recordEvent: (widget) =>
    K8s(kind.Event).Create(Object.assign(new kind.Event(), eventAbout(widget), { eventTime: microTime() })),
});

await K8s(kind.ConfigMap)
  .InNamespace(namespace)
  .WithLabel(MANAGED_BY, MANAGER)
  .Watch((child) => controller.sawChild(child))
  .start();
await K8s(WidgetModel)
  .InNamespace(namespace)
  .Watch((widget) => controller.sawWidget(widget as Widget))
  .start();
