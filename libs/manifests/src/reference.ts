import { toCrd, type CustomKind, type Schema } from '@howdah/crd';
import * as z from 'zod';

/** The API reference, read from the CRDs so that it cannot say anything that the API server does not enforce. */
export function reference(kinds: readonly CustomKind[]): string {
  const sections = kinds.map((kind, index) => {
    const root = toCrd(kind).spec.versions[0]?.schema.openAPIV3Schema ?? {};
    const table = (part: string): string =>
      ['| Field | Type | Meaning |', '| --- | --- | --- |', ...rows(root.properties?.[part] ?? {}, part)].join('\n');
    const { description, shortNames = [] } = kind.definition;
    const short = shortNames.length > 0 ? `, short name \`${shortNames.join('`, `')}\`` : '';
    const intro = `${description} API version \`${kind.apiVersion}\`${short}.`;
    const rules = rulesOf(root).map(({ fieldPath = '', message }) => `- \`${fieldPath.slice(1)}\` ${message}.`);
    const heading = kinds[index - 1]?.kind === kind.kind ? `${kind.kind} ${kind.version}` : kind.kind;
    return [`## ${heading}`, intro, rules.join('\n'), table('spec'), table('status')].join('\n\n');
  });
  return ['# API reference', ...sections].join('\n\n');
}

function rows({ properties = {}, required = [] }: Schema, path: string): string[] {
  return Object.entries(properties).flatMap(([name, field]) => {
    const here = `${path}.${name}`;
    const isSpec = path.startsWith('spec');
    const facts = [field.description, isSpec && required.includes(name) && 'Required.', isSpec && limitsOf(field)];
    const row = `| \`${here}\` | ${typeOf(field)} | ${facts.filter(Boolean).join(' ')} |`;
    if (kubernetesType(field.items ?? field)) return [row];
    return [row, ...(field.items ? rows(field.items, `${here}[]`) : rows(field, here))];
  });
}

/** Its fields are Kubernetes' to describe. */
function kubernetesType({ title }: Schema): string | undefined {
  return typeof title === 'string' ? /^io\.k8s\..*\.(\w+)$/.exec(title)?.[1] : undefined;
}

function typeOf(field: Schema): string {
  const { type, items, additionalProperties, enum: choices } = field;
  if (Array.isArray(choices)) return choices.map((choice) => `\`${String(choice)}\``).join(', ');
  if (items) return `list of ${typeOf(items)}`;
  if (typeof additionalProperties === 'object') return `map of ${typeOf(additionalProperties)}`;
  return kubernetesType(field) ?? type ?? 'scalar';
}

function limitsOf(field: Schema): string {
  const show = (keyword: string): string => JSON.stringify(field[keyword]);
  const ownRules = rulesOf(field).filter(({ fieldPath }) => !fieldPath);
  return [
    'maximum' in field && `From ${show('minimum')} to ${show('maximum')}.`,
    'maxLength' in field && `At most ${show('maxLength')} characters.`,
    'maxItems' in field && field.items && `At most ${show('maxItems')} items.`,
    'maxProperties' in field && field.type && `At most ${show('maxProperties')} entries.`,
    ...ownRules.map(({ message }) => `It ${message}.`),
    'default' in field && show('default') !== '{}' && `Default: \`${show('default')}\`.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const Rules = z.array(z.object({ message: z.string(), fieldPath: z.string().optional() })).default([]);

function rulesOf(schema: Schema): z.infer<typeof Rules> {
  return Rules.parse(schema['x-kubernetes-validations']);
}
