/** An operator with all that Howdah lacks: webhooks, two versions of a kind, a cluster-scoped kind, and parts of its own. */
import { converting, mutating, validating, version } from '@howdah/admission';
import { defineApp, defineController, ready } from '@howdah/controller';
import { defineKind } from '@howdah/crd';
import { ConfigMap } from '@howdah/kube';
import * as z from 'zod';
import { yamlText } from './file-text.ts';
import { folderWith } from './folder.fixture.ts';
import { defineOperator } from './operator.ts';

const text = z.string().max(63).optional();
const common = { description: 'For a test.', status: {} };
const wall = { ...common, kind: 'Wall', plural: 'walls' };
const OldWall = defineKind({ ...wall, apiVersion: 'paint.test/v1beta1', spec: z.object({ color: text }) });
const Wall = defineKind({
  ...wall,
  apiVersion: 'paint.test/v1',
  spec: z.object({ colour: text }),
  otherVersions: [OldWall],
});
const Palette = defineKind({
  ...common,
  apiVersion: 'paint.test/v1',
  kind: 'Palette',
  plural: 'palettes',
  scope: 'Cluster',
  spec: z.object({ name: text }),
});

export const painter = defineApp({
  name: 'painter',
  group: 'paint.test',
  settings: {},
  controllers: () =>
    [Wall, Palette].map((kind) => defineController({ name: kind.plural, for: kind, reconcile: async () => ready() })),
  webhooks: () => [
    mutating(Wall, () => undefined),
    validating(OldWall, () => [], { reads: [ConfigMap], name: 'with-a-name-that-is-quite-long' }),
    converting(
      Wall,
      version(OldWall, {
        toStored: ({ spec }) => ({ spec: { colour: spec.color } }),
        fromStored: ({ spec }) => ({ spec: { color: spec.colour } }),
      }),
    ),
  ],
});

export function paint(changes = {}) {
  const samples = [Wall, Palette].map(({ apiVersion, kind }) =>
    JSON.stringify({ apiVersion, kind, metadata: { name: 'a' } }),
  );
  const banner = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'banner' } };
  return defineOperator({
    name: 'paint',
    version: '1.2.3',
    summary: 'Paints walls',
    root: folderWith([
      ['config/samples/all.yaml', samples.join('\n---\n')],
      ['config/chart/templates/banner.yaml', '{{ if .Values.banner }}{{ .Files.Get "files/banner.yaml" }}{{ end }}'],
    ]),
    apps: [painter],
    components: () => ({ banner: { objects: { banner } } }),
    chart: { values: { banner: z.boolean().default(false) }, files: () => [['files/banner.yaml', yamlText(banner)]] },
    ...changes,
  });
}
