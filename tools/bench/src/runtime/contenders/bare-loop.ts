/** The limit: one list and then only the writes. It has no watch, cache or queue, and parses no answer to a write. */
import { openHttp } from '../http.ts';
import type { Widget } from '../widget.ts';
import { announce, namespace, WORKERS } from './assignment.ts';
import { childOf, eventAbout, MANAGER, microTime, withStatus } from './writes.ts';

announce('loaded');
const http = openHttp(process.env.KUBECONFIG ?? '');
const widgets = `/apis/example.com/v1/namespaces/${namespace}/widgets`;
const query = `?fieldManager=${MANAGER}&fieldValidation=Strict`;
const waiting = (JSON.parse(await http.send('GET', widgets)) as { items: Widget[] }).items.values();

async function work(): Promise<void> {
  for (const widget of waiting) {
    const { name } = widget.metadata;
    const child = `/api/v1/namespaces/${namespace}/configmaps/${name}${query}&force=true`;
    await http.send('PATCH', child, childOf(widget), 'application/apply-patch+yaml');
    await http.send('PUT', `${widgets}/${name}/status${query}`, withStatus(widget));
    const event = { ...eventAbout(widget), eventTime: microTime() };
    await http.send('POST', `/apis/events.k8s.io/v1/namespaces/${namespace}/events${query}`, event);
  }
}

await Promise.all(Array.from({ length: WORKERS }, work));
