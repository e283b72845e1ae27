/** From the token that Azure's workload identity mounts in a pod, to a user delegation SAS for one container. */
import { createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { urlToHttpOptions } from 'node:url';
import type { ArchiveAccess } from '@howdah/agent-protocol';
import * as z from 'zod';
import { AgentError, failureOf } from '../failure.ts';
import { requestText } from '../https.ts';

const API_VERSION = '2020-12-06';
const HOUR_MS = 3_600_000;
/** Azure allows seven days. One command keeps the signature that it began with, however long it runs. */
const VALID_MS = 6 * 24 * HOUR_MS;

/** What Azure's webhook gives a pod. */
const Identity = z.object({
  AZURE_CLIENT_ID: z.string().min(1),
  AZURE_TENANT_ID: z.string(),
  AZURE_FEDERATED_TOKEN_FILE: z.string(),
  AZURE_AUTHORITY_HOST: z.string(),
});

let last: { archiveId: string; sas: string; madeAt: number } | undefined;

export async function delegatedSas(access: ArchiveAccess): Promise<string> {
  if (last?.archiveId !== access.id || Date.now() - last.madeAt > HOUR_MS)
    last = { archiveId: access.id, sas: await sign(access, await logIn()), madeAt: Date.now() };
  return last.sas;
}

async function logIn(): Promise<string> {
  const identity = Identity.safeParse(process.env).data;
  if (!identity) {
    const cure = 'Set azure.workload.identity/client-id in spec.serviceAccountAnnotations';
    throw new AgentError('Error', `the pod has no workload identity. ${cure}`);
  }
  const form = new URLSearchParams({
    grant_type: 'client_credentials',
    scope: 'https://storage.azure.com/.default',
    client_id: identity.AZURE_CLIENT_ID,
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: (await readFile(identity.AZURE_FEDERATED_TOKEN_FILE, 'utf8')).trim(),
  });
  const url = new URL(`${identity.AZURE_TENANT_ID}/oauth2/v2.0/token`, identity.AZURE_AUTHORITY_HOST);
  const answer = await post(url, { 'content-type': 'application/x-www-form-urlencoded' }, form.toString());
  return z.object({ access_token: z.string() }).parse(JSON.parse(answer)).access_token;
}

async function sign({ options, ca }: ArchiveAccess, token: string): Promise<string> {
  const option = (name: string): string => options[`repo1-azure-${name}`] ?? '';
  const [account, endpoint] = [option('account'), option('endpoint')];
  const service = option('uri-style') === 'path' ? `${endpoint}/${account}` : `${account}.${endpoint}`;
  const time = (offsetMs: number): string => new Date(Date.now() + offsetMs).toISOString().replace(/\.\d+/, '');
  const [start, expiry] = [time(-HOUR_MS), time(VALID_MS)];
  const key = await post(
    new URL(`https://${service}/?restype=service&comp=userdelegationkey`),
    { authorization: `Bearer ${token}`, 'x-ms-version': API_VERSION, 'content-type': 'application/xml' },
    `<?xml version="1.0" encoding="utf-8"?><KeyInfo><Start>${start}</Start><Expiry>${expiry}</Expiry></KeyInfo>`,
    ca,
  );
  const field = (name: string): string => new RegExp(`<${name}>([^<]*)<`).exec(key)?.[1] ?? '';

  const rights = { sp: 'racwdl', st: start, se: expiry };
  const ofKey = {
    skoid: field('SignedOid'),
    sktid: field('SignedTid'),
    skt: field('SignedStart'),
    ske: field('SignedExpiry'),
    sks: field('SignedService'),
    skv: field('SignedVersion'),
  };
  const scope = { spr: 'https', sv: API_VERSION, sr: 'c' };
  // Each field that is not used has its empty line.
  const unused = (count: number): string[] => Array<string>(count).fill('');
  const resource = `/blob/${account}/${option('container')}`;
  const lines = [Object.values(rights), resource, Object.values(ofKey), unused(4), Object.values(scope), unused(7)];
  const sig = createHmac('sha256', Buffer.from(field('Value'), 'base64'))
    .update(lines.flat().join('\n'))
    .digest('base64');
  return new URLSearchParams({ ...rights, ...ofKey, ...scope, sig }).toString();
}

function post(url: URL, headers: Record<string, string>, body: string, ca?: string): Promise<string> {
  return requestText({ ...urlToHttpOptions(url), method: 'POST', headers, body, ca, timeoutMs: 5000 }).catch(
    (error: unknown) => {
      throw new AgentError('Error', `the workload identity got nothing from ${url.host}: ${failureOf(error).message}`);
    },
  );
}
