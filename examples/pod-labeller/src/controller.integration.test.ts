import { Pod } from 'howdah/kube';
import { startApiServer } from 'howdah/testing/real';
import { expect, test } from 'vitest';
import { ANNOTATION, app, LABEL } from './controller.ts';

const pod = (name, annotations) => ({
  metadata: { name, annotations, labels: { app: 'shop' } },
  spec: { containers: [{ name: 'main', image: 'localhost/none' }] },
});
const labelOf = ({ metadata }) => metadata.labels[LABEL];

test('a pod has the label for as long as it has the annotation', async () => {
  await using server = await startApiServer();
  await server.run(app);

  const plain = await server.apply(Pod, pod('plain'));
  const web = await server.apply(Pod, pod('0.web', { [ANNOTATION]: 'true' }));
  const labelled = await server.waitFor(Pod, web, labelOf);
  expect(labelled.metadata.labels).toEqual({ app: 'shop', [LABEL]: '0.web' });

  await server.kubectl(['label', 'pod/0.web', `${LABEL}=another`, '--overwrite']);
  await server.waitFor(Pod, web, (now) => labelOf(now) === '0.web');

  await server.apply(Pod, pod('0.web'));
  await server.waitFor(Pod, web, (now) => !labelOf(now));

  const long = await server.apply(Pod, pod('a'.repeat(253), { [ANNOTATION]: 'true' }));
  expect(labelOf(await server.waitFor(Pod, long, labelOf))).toMatch(/^a{52}-\w{10}$/);
  expect(labelOf(await server.waitFor(Pod, plain))).toBeUndefined();
});
