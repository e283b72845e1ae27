import { defineKind, type ObjectOf } from '@howdah/crd';
import { z } from 'zod';

export const Widget = defineKind({
  apiVersion: 'example.com/v1',
  kind: 'Widget',
  plural: 'widgets',
  description: 'A colour, kept in a ConfigMap.',
  spec: z.object({ colour: z.string().max(63) }),
  status: { painted: z.string().max(63) },
});
export type Widget = ObjectOf<typeof Widget>;
