import type { App } from '@howdah/controller';
import { isCustom, type CustomKind } from '@howdah/crd';
import type { Kind } from '@howdah/kube';
import * as z from 'zod';
import type { File } from './file-text.ts';
import type { Folder } from './kustomize/folder.ts';

/** What is packaged. Every way to install is derived from this. */
export interface Operator {
  /** Names the chart and the OLM package, and begins the name of each cluster-wide role. */
  readonly name: string;
  readonly version: string;
  /** One line, for the chart and the catalog. */
  readonly summary: string;
  /** The absolute path of the folder that holds `config/`. */
  readonly root: string;
  readonly apps: readonly App[];
  /** The kinds whose CRDs it installs. Default: each from `defineKind` that an app declares in its own group. */
  readonly kinds: readonly CustomKind[];
  /** Default: `NAME-system`. */
  readonly namespace: string;
  /** Where the images are until a release moves them. Default: `localhost/NAME`. */
  readonly registry: string;
  readonly keywords: readonly string[];
  readonly minKubeVersion: string;
  /**
   * With this, kustomize and install.yaml refuse to delete the CRDs and the namespace, unless they are annotated
   * `DOMAIN/allow-deletion=true`. It needs Kubernetes 1.30.
   */
  readonly guard?: { readonly domain: string };
  readonly listing: Listing;
  /** Further kustomize components, by the name of each one's folder in `config/components`. */
  readonly components?: (operator: Operator) => Record<string, Omit<Folder, 'kind'>>;
  /** A template of your own needs no entry here. Write it in `config/chart/templates`. */
  readonly chart: ChartAdditions;
  /** Further derived files, by their paths from `root`. Each begins with `NOTICE`, as those from `yamlText` do. */
  readonly files?: (operator: Operator) => File[];
}

/** What OLM shows to someone who is choosing an operator. */
export interface Listing {
  readonly displayName: string;
  /** Markdown. */
  readonly description: string;
  readonly categories: string;
  readonly capabilities: string;
  readonly maintainer: { name: string; email: string };
  readonly url: string;
  /** The text of an SVG image. */
  readonly icon: string;
  /** Fields, at any depth, for which a console should offer the Secrets of the namespace. */
  readonly secretFields: readonly string[];
}

export interface ChartAdditions {
  /** Further top-level values. Give each a default and a description. */
  readonly values?: Record<string, z.ZodType>;
  /** Further derived files for your templates to read, by their paths in the chart. */
  readonly files?: (operator: Operator) => File[];
  /** Comments in values.yaml, for values that also reach the pods which the operator starts. */
  readonly comments?: { registry?: string; imagePullSecrets?: string; extraEgress?: string };
}

type Essentials = 'name' | 'version' | 'summary' | 'root' | 'apps';

export type Description = Pick<Operator, Essentials> &
  Partial<Omit<Operator, Essentials | 'listing'>> & { listing?: Partial<Listing> };

const PLAIN_ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="22" fill="none" stroke="#456" stroke-width="10"/></svg>\n';

/** Short enough for the suffixes that the names of a namespace and a Service get. */
const name = z.string().regex(/^[a-z]([-a-z0-9]{0,48}[a-z0-9])?$/, {
  error: 'must be at most 50 lower-case letters, digits and dashes, and begin with a letter',
});

const Checked = z.object({
  name,
  version: z.string().regex(/^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/, 'must be a version such as 1.2.3'),
  apps: z
    .array(z.object({ name }))
    .min(1, 'must list at least one app')
    .refine((apps) => new Set(apps.map((app) => app.name)).size === apps.length, 'must each have a name of its own'),
});

export function defineOperator(description: Description): Operator {
  const { error } = Checked.safeParse(description);
  if (error) {
    throw new Error(error.issues.map(({ path, message }) => `The operator's ${path.join('.')} ${message}.`).join('\n'));
  }
  const { name, summary, apps, listing } = description;
  const displayName = listing?.displayName ?? name;
  return {
    namespace: `${name}-system`,
    registry: `localhost/${name}`,
    keywords: [name],
    // The first releases with admission policies, and with CEL's quantities in a CRD's rules.
    minKubeVersion: description.guard ? '1.30.0' : '1.29.0',
    chart: {},
    ...description,
    kinds: description.kinds ?? ownKinds(apps),
    listing: {
      displayName,
      description: summary,
      categories: 'Application Runtime',
      capabilities: 'Basic Install',
      maintainer: { name: displayName, email: `${name}@example.com` },
      url: `https://example.com/${name}`,
      icon: PLAIN_ICON,
      secretFields: [],
      ...listing,
    },
  };
}

export function kindsDeclaredBy(app: App): Kind[] {
  return [...app.controllers().flatMap(({ kinds }) => kinds), ...app.webhooks().map(({ kind }) => kind)];
}

function ownKinds(apps: readonly App[]): CustomKind[] {
  for (const app of apps) {
    const reconciled = app.controllers().flatMap(({ kinds }) => kinds.slice(0, 1));
    const stray = reconciled.find((kind) => isCustom(kind) && !('view' in kind) && kind.group !== app.group);
    if (!stray) continue;
    const cure = "Correct its apiVersion, or list in the operator's kinds those whose CRDs it installs.";
    throw new Error(
      `${stray.kind} is in the group ${stray.group}, but the app that reconciles it has ${app.group}. ${cure}`,
    );
  }
  const own = apps.flatMap((app) => kindsDeclaredBy(app).filter(({ group }) => group === app.group)).filter(isCustom);
  // Of several versions, the one that lists the others is stored.
  const others = own.flatMap(({ definition }) => definition.otherVersions ?? []);
  const stored = own.filter(
    ({ apiVersion, kind }) => !others.some((other) => other.apiVersion === apiVersion && other.kind === kind),
  );
  return [...new Map(stored.map((kind) => [`${kind.plural}.${kind.group}`, kind])).values()];
}

export function hasWebhooks(app: App): boolean {
  return app.webhooks().length > 0;
}

/** The labels of all that the operator installs, with those of one app if it is given. */
export function labelsOf({ name }: Operator, app?: App): Record<string, string> {
  return { 'app.kubernetes.io/name': name, ...(app && { 'app.kubernetes.io/component': app.name }) };
}

/** For an object of the whole cluster, where another operator may have an app of the same name. */
export function qualifiedName(operator: Operator, app: App): string {
  return app.name === operator.name ? app.name : `${operator.name}-${app.name}`;
}
