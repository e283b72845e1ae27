/** Requests to the API server, as the instance's ServiceAccount and in its namespace. */
import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { requestJson } from './https.ts';

const Metadata = z.object({
  name: z.string(),
  resourceVersion: z.string(),
  deletionTimestamp: z.string().optional(),
  annotations: z.record(z.string(), z.string()).default({}),
});
export type Metadata = z.infer<typeof Metadata>;

const One = z.object({ metadata: Metadata });
const account = (file: string): string => readFileSync(`/var/run/secrets/kubernetes.io/serviceaccount/${file}`, 'utf8');

function call<Answer>(schema: z.ZodType<Answer>, path: string, timeoutMs: number, patch?: object): Promise<Answer> {
  return requestJson(schema, {
    host: process.env.KUBERNETES_SERVICE_HOST,
    port: process.env.KUBERNETES_SERVICE_PORT,
    path: `/api/v1/namespaces/${account('namespace')}/${path}`,
    method: patch ? 'PATCH' : 'GET',
    headers: { authorization: `Bearer ${account('token')}`, 'content-type': 'application/merge-patch+json' },
    ca: account('ca.crt'),
    body: patch,
    timeoutMs,
  });
}

export async function getMetadata(path: string, timeoutMs = 5000): Promise<Metadata> {
  return (await call(One, path, timeoutMs)).metadata;
}

export async function patchMetadata(path: string, metadata: object, timeoutMs = 5000): Promise<Metadata> {
  return (await call(One, path, timeoutMs, { metadata })).metadata;
}

/** The members of this Patroni scope that have this role's label. */
export async function podsWithRole(scope: string, role: string, timeoutMs = 5000): Promise<Metadata[]> {
  const path = `pods?labelSelector=howdah.dev/patroni-scope=${scope},howdah.dev/role=${role}`;
  return (await call(z.object({ items: z.array(One) }), path, timeoutMs)).items.map(({ metadata }) => metadata);
}
