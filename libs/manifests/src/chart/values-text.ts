import { Document, isMap, isScalar } from 'yaml';
import * as z from 'zod';
import { NOTICE, YAML_OPTIONS } from '../file-text.ts';

/** values.yaml: the schema's defaults, each under its description. */
export function valuesText(schema: z.ZodObject): string {
  const document = new Document(schema.parse({}), YAML_OPTIONS);
  describe(document.contents, schema);
  return `# ${NOTICE}\n\n${document.toString(YAML_OPTIONS)}`;
}

function describe(node: unknown, declared: unknown, depth = 0): void {
  const schema = declared instanceof z.ZodPrefault ? declared.unwrap() : declared;
  if (!isMap(node) || !(schema instanceof z.ZodObject)) return;
  for (const [index, { key, value }] of node.items.entries()) {
    if (!isScalar(key)) continue;
    const field: unknown = schema.shape[String(key.value)];
    key.spaceBefore = depth === 0 && index > 0;
    if (field instanceof z.ZodType) key.commentBefore = field.description?.replace(/^/gm, ' ');
    describe(value, field, depth + 1);
  }
}
