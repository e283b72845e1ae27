/** The rules for a registry+v1 bundle and its catalog, each by name. They read the files alone, as OLM does. */
import { isDeepStrictEqual } from 'node:util';
import { Ajv } from 'ajv';
import { valid, validRange } from 'semver';
import { objectsIn, ofKind } from '../programs.fixture.ts';

const PREFIX = 'operators.operatorframework.io.bundle.';
const KEYS = ['mediatype', 'manifests', 'metadata', 'package', 'channels', 'channel.default'];
const LEVELS = ['Basic Install', 'Seamless Upgrades', 'Full Lifecycle', 'Deep Insights', 'Auto Pilot'];

const key = (name: string): string => `${PREFIX}${name}.v1`;

export function readPackage(files: Map<string, string>) {
  const within = (folder: string) =>
    [...files]
      .filter(([path]) => path.startsWith(folder) && path.endsWith('.yaml'))
      .flatMap(([, text]) => objectsIn(text));
  const manifests = within('bundle/manifests/');
  const [csv] = ofKind(manifests, 'ClusterServiceVersion');
  const catalog = within('catalog/');
  const entries = (schema: string) => catalog.filter((entry) => entry.schema === schema);
  const labels = files.get('bundle/bundle.Dockerfile').matchAll(/^LABEL (\S+?)=(.*)$/gm);
  return {
    manifests,
    csv,
    install: csv.spec.install.spec,
    crds: ofKind(manifests, 'CustomResourceDefinition'),
    annotations: objectsIn(files.get('bundle/metadata/annotations.yaml'))[0].annotations,
    labels: Object.fromEntries([...labels].map(([, name, value]) => [name, value])),
    metadataFiles: [...files.keys()].filter((path) => path.startsWith('bundle/metadata/')),
    packages: entries('olm.package'),
    channels: entries('olm.channel'),
    bundles: entries('olm.bundle'),
  };
}

type Package = ReturnType<typeof readPackage>;

const same = (a: unknown[], b: unknown[]): boolean => isDeepStrictEqual(a.toSorted(), b.toSorted());
const containers = ({ install }: Package) => install.deployments.flatMap(({ spec }) => spec.template.spec.containers);
const schemaOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema;

function hasField(schema, path: string): boolean {
  return path.split('.').reduce((parent, name) => parent?.properties?.[name], schema) !== undefined;
}

const RULES = {
  'manifests are one CSV and the CRDs that it owns, and nothing else': ({ manifests, crds, csv }) =>
    manifests.length === crds.length + 1 &&
    same(
      crds.map(({ metadata, spec }) => `${metadata.name} ${spec.names.kind} ${spec.versions[0].name}`),
      csv.spec.customresourcedefinitions.owned.map(({ name, kind, version }) => `${name} ${kind} ${version}`),
    ),
  'the annotations are complete': ({ annotations }) =>
    same(Object.keys(annotations), KEYS.map(key)) &&
    annotations[key('mediatype')] === 'registry+v1' &&
    annotations[key('manifests')] === 'manifests/' &&
    annotations[key('metadata')] === 'metadata/',
  "the Dockerfile's labels agree with them": ({ annotations, labels }) => isDeepStrictEqual(annotations, labels),
  'channels have conventional names, and one is the default': ({ annotations }) => {
    const channels = annotations[key('channels')].split(',');
    const conventional = channels.every((name) => /^(stable|fast|candidate)/.test(name));
    return conventional && channels.includes(annotations[key('channel.default')]);
  },
  'each of three deployments has an account of its own': ({ install: { deployments, permissions } }) => {
    const accounts = deployments.map(({ spec }) => spec.template.spec.serviceAccountName);
    const granted = permissions.map(({ serviceAccountName }) => serviceAccountName);
    return new Set(accounts).size === 3 && same(accounts, granted);
  },
  'it depends on no other package': ({ csv, metadataFiles, bundles }) =>
    !csv.spec.customresourcedefinitions.required &&
    metadataFiles.length === 1 &&
    bundles.every(({ properties }) => properties.every(({ type }) => !type.endsWith('.required'))),
  'AllNamespaces and OwnNamespace are supported': ({ csv }) =>
    ['AllNamespaces', 'OwnNamespace'].every((mode) =>
      csv.spec.installModes.some(({ type, supported }) => type === mode && supported),
    ),
  'the CSV is named for its package and version': ({ csv, annotations }) =>
    valid(csv.spec.version) !== null && csv.metadata.name === `${annotations[key('package')]}.v${csv.spec.version}`,
  'the CSV describes itself': ({ csv: { spec } }) =>
    [spec.displayName, spec.description, spec.keywords?.length, spec.provider?.name, valid(spec.minKubeVersion)]
      .concat(spec.customresourcedefinitions.owned.map(({ description }) => description))
      .every(Boolean),
  'maintainers and links have addresses': ({ csv: { spec } }) =>
    spec.maintainers.length * spec.links.length > 0 &&
    spec.maintainers.every(({ name, email }) => name && /^\S+@\S+\.\S+$/.test(email)) &&
    spec.links.every(({ name, url }) => name && URL.canParse(url)),
  'there is one icon': ({ csv: { spec } }) =>
    spec.icon.length === 1 &&
    spec.icon[0].mediatype === 'image/svg+xml' &&
    atob(spec.icon[0].base64data).startsWith('<svg'),
  'the CSV has its annotations': ({ csv: { metadata, spec } }) => {
    const { capabilities, categories, containerImage, createdAt, description, support } = metadata.annotations;
    return (
      Boolean(description && support && LEVELS.includes(capabilities) && categories === 'Database') &&
      /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(createdAt) &&
      spec.relatedImages.some(({ image }) => image === containerImage)
    );
  },
  'each kind has one small, valid example': ({ csv, crds }) => {
    const examples = JSON.parse(csv.metadata.annotations['alm-examples']);
    const ajv = new Ajv({ strict: false, validateFormats: false });
    return crds.every((crd) => {
      const [example, another] = ofKind(examples, crd.spec.names.kind);
      return example && !another && JSON.stringify(example).length < 1000 && ajv.validate(schemaOf(crd), example);
    });
  },
  'descriptors name fields that exist': ({ csv, crds }) =>
    csv.spec.customresourcedefinitions.owned.every((owned) => {
      const schema = schemaOf(crds.find(({ metadata }) => metadata.name === owned.name));
      return ['spec', 'status'].every((part) => {
        const descriptors = owned[`${part}Descriptors`];
        return descriptors.length > 0 && descriptors.every(({ path }) => hasField(schema, `${part}.${path}`));
      });
    }),
  'every image is in relatedImages': (all) => {
    const used = containers(all).flatMap(({ image, env }) => [
      image,
      ...env.filter(({ name }) => name.startsWith('RELATED_IMAGE_')).map(({ value }) => value),
    ]);
    const listed = all.csv.spec.relatedImages.map(({ image }) => image);
    return same([...new Set(used)], listed);
  },
  'WATCH_NAMESPACE comes from olm.targetNamespaces': (all) =>
    containers(all).every(
      ({ env }) =>
        env.find(({ name }) => name === 'WATCH_NAMESPACE')?.valueFrom?.fieldRef.fieldPath ===
        "metadata.annotations['olm.targetNamespaces']",
    ),
  'namespaced rules are in permissions': ({ install }) =>
    !install.clusterPermissions && install.permissions.every(({ rules }) => rules.length > 0),
  'each container is probed, limited and unprivileged': (all) =>
    all.install.deployments.every(({ spec }) => spec.template.spec.securityContext.runAsNonRoot) &&
    containers(all).every(
      ({ readinessProbe, livenessProbe, resources, securityContext }) =>
        readinessProbe &&
        livenessProbe &&
        resources.requests &&
        resources.limits &&
        securityContext.readOnlyRootFilesystem,
    ),
  'the catalog has the one package, with its default channel': ({ packages, channels, bundles, annotations }) =>
    packages.length === 1 &&
    packages[0].name === annotations[key('package')] &&
    [...channels, ...bundles].every((entry) => entry.package === packages[0].name) &&
    channels.some(({ name }) => name === packages[0].defaultChannel),
  'each channel has one head, and a bundle for each entry': ({ channels, bundles }) =>
    channels.every(({ entries }) => {
      const passed = entries.flatMap(({ replaces, skips = [] }) => [replaces, ...skips]);
      return (
        entries.filter(({ name }) => !passed.includes(name)).length === 1 &&
        entries.every(({ name, skipRange = '*' }) => validRange(skipRange) && bundles.some((b) => b.name === name))
      );
    }),
  "the catalog's bundle is this one": ({ bundles, csv, crds, annotations }) => {
    const { image, properties, relatedImages } = bundles.find(({ name }) => name === csv.metadata.name);
    const values = (type: string) => properties.filter((property) => property.type === type).map(({ value }) => value);
    const images = (list) => list.map((related) => related.image);
    return (
      isDeepStrictEqual(values('olm.package'), [
        { packageName: annotations[key('package')], version: csv.spec.version },
      ]) &&
      same(
        values('olm.gvk').map(({ kind }) => kind),
        crds.map(({ spec }) => spec.names.kind),
      ) &&
      same(images(relatedImages), [image, ...images(csv.spec.relatedImages)])
    );
  },
} satisfies Record<string, (all: Package) => boolean>;

export function brokenRules(all: Package): string[] {
  return Object.entries(RULES).flatMap(([name, holds]) => (holds(all) ? [] : [name]));
}
