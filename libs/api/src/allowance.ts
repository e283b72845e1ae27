import { keyedList } from '@howdah/crd';
import * as z from 'zod';
import { access, identifier, namespaceName } from './fields.ts';

export const allowedNamespaces = keyedList(
  z.object({
    name: namespaceName,
    databases: z.array(identifier).min(1).max(64).describe('The logical databases that its Users may have grants on.'),
    maxAccess: access.optional().describe('The highest access that those grants may give. Default: ReadOnly.'),
  }),
  'name',
  128,
);
