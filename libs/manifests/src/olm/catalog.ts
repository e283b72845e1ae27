import { NOTICE, yamlText, type File } from '../file-text.ts';
import { servedVersions } from '../objects/webhooks.ts';
import type { Operator } from '../operator.ts';
import type { Release } from '../release.ts';
import { CHANNEL } from './bundle.ts';
import { annotations, csvName, icon, listing, relatedImages, skipRange } from './csv.ts';
import { ownedCrds } from './descriptors.ts';

/**
 * OLM before 0.32 serves no catalog without a cache, and only opm can make one. So the image is opm's, and serves
 * itself. The stage `files` needs no opm, and is enough for later versions and for OLM v1.
 */
function dockerfile({ name }: Operator): string {
  const label = 'LABEL operators.operatorframework.io.index.configs.v1=/configs';
  const serve = '"serve", "/configs", "--cache-dir=/tmp/cache"';
  return `# ${NOTICE}
ARG OPM=quay.io/operator-framework/opm:v1.73.0

FROM scratch AS files
${label}
COPY ${name} /configs/${name}/

FROM \${OPM}
${label}
COPY --from=files /configs/ /configs/
RUN ["/bin/opm", ${serve}, "--cache-only"]
ENTRYPOINT ["/bin/opm"]
CMD [${serve}]
`;
}

/** A file-based catalog of one release, which every earlier one upgrades to. */
export function catalogFiles(operator: Operator, release: Release): File[] {
  const name = csvName(operator, release);
  const metadata = {
    annotations: annotations(operator, release),
    ...listing(operator),
    crdDescriptions: { owned: ownedCrds(operator) },
  };
  const catalog = yamlText(
    {
      schema: 'olm.package',
      name: operator.name,
      description: operator.summary,
      defaultChannel: CHANNEL,
      icon: icon(operator),
    },
    {
      schema: 'olm.channel',
      package: operator.name,
      name: CHANNEL,
      entries: [{ name, skipRange: skipRange(release) }],
    },
    {
      schema: 'olm.bundle',
      package: operator.name,
      name,
      image: release.bundleImage,
      relatedImages: [{ name: 'bundle', image: release.bundleImage }, ...relatedImages(operator, release)],
      properties: [
        { type: 'olm.package', value: { packageName: operator.name, version: release.version } },
        ...servedVersions(operator).map(({ group, kind, version }) => ({
          type: 'olm.gvk',
          value: { group, kind, version },
        })),
        { type: 'olm.csv.metadata', value: metadata },
      ],
    },
  );
  return [
    [`${operator.name}/catalog.yaml`, catalog],
    ['catalog.Dockerfile', dockerfile(operator)],
  ];
}
