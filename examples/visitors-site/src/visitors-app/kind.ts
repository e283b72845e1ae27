import { defineKind, type ObjectOf } from 'howdah/crd';
import { z } from 'zod';

export const GROUP = 'visitors.example.com';

const size = z.int().min(1).max(10).default(1).describe('How many pods run the backend.');
const title = z
  .string()
  .min(1)
  .max(100)
  .regex(/^[^\x00-\x1f]*$/) // eslint-disable-line no-control-regex -- A title is one line of text.
  .optional()
  .describe('Heads the page. Default: made from the name.');
const image = z.string().max(512);

const everyVersion = {
  kind: 'VisitorsApp',
  plural: 'visitorsapps',
  description: 'A page that lists its visits, with the backend and the database that keep them.',
  status: {
    backendImage: image.describe('What all of the backend last ran.'),
    frontendImage: image.describe('What all of the frontend last ran.'),
  },
  rules: [
    {
      rule: "self.metadata.name.matches('^[a-z][-a-z0-9]{0,39}$')",
      message:
        'must begin with a letter and have at most 40 letters, digits and dashes, as Services are named after it',
      fieldPath: '.metadata.name',
    },
  ],
};

export const OldVisitorsApp = defineKind({
  ...everyVersion,
  apiVersion: `${GROUP}/v1alpha1`,
  deprecated: `${GROUP}/v1alpha1 is deprecated. Use v1, with spec.size and spec.title.`,
  spec: z.object({ replicas: size, page: z.object({ heading: title }).optional() }),
});

export const VisitorsApp = defineKind({
  ...everyVersion,
  apiVersion: `${GROUP}/v1`,
  otherVersions: [OldVisitorsApp],
  spec: z.object({ size, title }),
  columns: [
    { name: 'Size', type: 'integer', jsonPath: '.spec.size' },
    { name: 'Title', type: 'string', jsonPath: '.spec.title' },
  ],
});
export type VisitorsApp = ObjectOf<typeof VisitorsApp>;
