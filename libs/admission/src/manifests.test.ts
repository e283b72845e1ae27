import { defineApp } from '@howdah/controller';
import { Pod } from '@howdah/kube';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { mutating, validating, webhookManifests } from './index.ts';
import { app, Sign } from './sign.fixture.ts';

const install = { namespace: 'home', labels: { app: 'signs' } };
const of = (...webhooks) => webhookManifests({ ...app, webhooks: () => webhooks }, install);

test('an app with no webhooks has no manifests for them', () => {
  expect(of()).toBeUndefined();
});

test('every rule for the certificate is held to one object', () => {
  const { namespace, cluster } = webhookManifests(app, install).certificateRules;
  expect([...namespace, ...cluster].map((rule) => `${rule.verbs} ${rule.resources}/${rule.resourceNames}`)).toEqual([
    'get,create,patch secrets/signs-webhook-certificate',
    'get,patch mutatingwebhookconfigurations/signs.example.com',
    'get,patch validatingwebhookconfigurations/signs.example.com',
    'get,patch customresourcedefinitions/signs.example.com',
  ]);
});

test("a hook on a built-in kind leaves out kube-system and the app's own namespace", () => {
  const hooks = [Pod, Sign].map((kind) => mutating(kind, () => undefined));
  const [pods, signs] = of(...hooks).configurations[0].webhooks;
  expect(pods.namespaceSelector.matchExpressions).toMatchObject([
    { operator: 'NotIn', values: ['kube-system', 'home'] },
  ]);
  expect(signs.namespaceSelector).toBeUndefined();
});

test('two hooks of one type on one kind need a name', () => {
  const hook = (name?) => validating(Sign, () => [], { name });
  expect(() => of(hook(), hook())).toThrow('Give one of them a `name`');
  expect(
    of(hook(), hook('more')).configurations[0].webhooks.map(({ clientConfig }) => clientConfig.service.path),
  ).toEqual(['/validate-example-com-v1-sign', '/validate-example-com-v1-sign-more']);
});

test('an app with webhooks cannot have a setting without a default', () => {
  expect(() => defineApp({ ...app, settings: { TOKEN: z.string() } })).toThrow('Give TOKEN a default');
});
