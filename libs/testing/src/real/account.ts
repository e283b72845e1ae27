import { type Access, askApiServer, waitUntil } from '@howdah/host';
import { ClusterRole, ClusterRoleBinding, type Kube, type PolicyRule, RoleBinding, ServiceAccount } from '@howdah/kube';
import * as z from 'zod';

const TokenRequest = z.object({ status: z.object({ token: z.string() }) });
const Review = z.object({ status: z.object({ allowed: z.boolean() }) });

const HOME = 'default';
const options = { fieldManager: 'test' };

export function userOf(account: string): string {
  return `system:serviceaccount:${HOME}:${account}`;
}

/** Rules that hold in one namespace, or without one everywhere. */
export interface Grant {
  rules: PolicyRule[];
  namespace?: string;
}

/** A new ServiceAccount that has these permissions and no others. */
export async function createAccount(kube: Kube, admin: Access, account: string, grants: Grant[]): Promise<Access> {
  await kube.create(ServiceAccount, { metadata: { name: account, namespace: HOME } }, options);
  for (const [index, { rules, namespace }] of grants.entries()) {
    const [rule] = rules;
    if (!rule) continue;
    const name = `${account}-${index}`;
    const roleRef = { apiGroup: ClusterRole.group, kind: ClusterRole.kind, name };
    const subjects = [{ kind: ServiceAccount.kind, name: account, namespace: HOME }];
    await kube.create(ClusterRole, { metadata: { name }, rules }, options);
    const binding = { metadata: { name, namespace }, roleRef, subjects };
    await kube.create(namespace ? RoleBinding : ClusterRoleBinding, binding, options);
    // The authorizer reads from a cache, so a request made at once could be refused.
    await waitUntil(`${account} has its permissions`, () => whyRefused(admin, account, rule, namespace));
  }
  const answer = await askApiServer(admin, `/api/v1/namespaces/${HOME}/serviceaccounts/${account}/token`, {
    spec: { expirationSeconds: 24 * 3600 },
  });
  return { ...admin, token: TokenRequest.parse(JSON.parse(answer)).status.token };
}

async function whyRefused(
  admin: Access,
  account: string,
  { apiGroups, resources, resourceNames, verbs }: PolicyRule,
  namespace: string | undefined,
): Promise<string | undefined> {
  const [group, resource, name, verb] = [apiGroups?.[0], resources?.[0], resourceNames?.[0], verbs[0]];
  const answer = await askApiServer(admin, '/apis/authorization.k8s.io/v1/subjectaccessreviews', {
    spec: { user: userOf(account), resourceAttributes: { namespace, group, resource, name, verb } },
  });
  return Review.parse(JSON.parse(answer)).status.allowed ? undefined : `it cannot ${verb ?? ''} ${resource ?? ''}`;
}
