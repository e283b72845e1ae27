/** The types whose OpenAPI definitions say less, or allow more, than a CRD should. */
import { QUANTITY_PATTERN, type Json } from '@howdah/kube';
import type * as models from '@kubernetes/client-node';
import * as z from 'zod';

export const IntOrString: z.ZodType<number | string> = /* @__PURE__ */ z.lazy(() => z.union([z.int(), z.string()]));

/**
 * People write `cpu: 0.5`, and the API server takes that wherever it takes a quantity. It has the type of the fields that
 * it is copied to, so read it with `parseQuantity`, which takes a number too.
 */
export const Quantity = /* @__PURE__ */ z.lazy(() =>
  z.union([z.string().regex(QUANTITY_PATTERN), z.number().min(0)]),
) as z.ZodType<string>;

export const Time: z.ZodType<string> = /* @__PURE__ */ z.lazy(() => z.iso.datetime({ offset: true }));

/** That of a template. Older versions of kubectl put `creationTimestamp: null` into each that they print. */
export const ObjectMeta: z.ZodType<Json<models.V1ObjectMeta>> = /* @__PURE__ */ z.lazy(() =>
  z
    .object({
      name: z.string(),
      generateName: z.string(),
      namespace: z.string(),
      labels: z.record(z.string(), z.string()),
      annotations: z.record(z.string(), z.string()),
      finalizers: z.array(z.string()),
      creationTimestamp: Time,
    })
    .partial(),
);
