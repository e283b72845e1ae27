/** A kind in two versions, with one hook of each type. */
import { defineApp } from '@howdah/controller';
import { defineKind, keyedList } from '@howdah/crd';
import { ConfigMap } from '@howdah/kube';
import { createLogger } from '@howdah/telemetry';
import * as z from 'zod';
import { converting, mutating, validating, version } from './index.ts';

const word = z.string().max(63);
const names = { kind: 'Sign', plural: 'signs', description: 'A sign.' };

const serial = z.number().optional();

export const OldSign = defineKind({
  ...names,
  apiVersion: 'example.com/v1alpha1',
  deprecated: 'Use v1.',
  spec: z.object({ words: word, serial }),
  status: { lit: z.boolean() },
});

export const spec = z.object({
  text: word,
  colour: word.optional(),
  serial,
  lamps: keyedList(z.object({ name: word, watts: z.int().optional() }), 'name', 8).optional(),
  posts: z
    .array(z.object({ height: z.int() }))
    .max(8)
    .optional(),
  notes: z.record(z.string(), word).meta({ maxProperties: 8 }).optional(),
});

export const Sign = defineKind({
  ...names,
  apiVersion: 'example.com/v1',
  otherVersions: [OldSign],
  spec,
  status: { shining: z.boolean() },
});

const COLOUR = 'example.com/colour';

export const convert = converting(
  Sign,
  version(OldSign, {
    toStored: ({ metadata, spec, status }) => ({
      spec: { text: spec.words, serial: spec.serial, colour: metadata.annotations?.[COLOUR] },
      status: { shining: status.lit },
      annotations: { [COLOUR]: undefined },
    }),
    fromStored: ({ spec, status }) => ({
      spec: { words: spec.text, serial: spec.serial },
      status: { lit: status.shining },
      annotations: { [COLOUR]: spec.colour },
    }),
  }),
);

export const app = defineApp({
  name: 'signs',
  group: 'example.com',
  settings: { COLOUR: word.default('green') },
  controllers: () => [],
  webhooks: (settings) => [
    mutating(Sign, (draft) => {
      if (draft.spec.text.trim() === 'status') draft.status = { shining: true };
      draft.spec = spec.parse({ colour: settings.COLOUR, ...draft.spec });
    }),
    validating(
      Sign,
      async ({ spec: { text } }, request) => {
        if (text.endsWith('!')) request.warn(`${request.user.username} is shouting`);
        const banned = await request.get(ConfigMap, 'banned');
        return banned?.data?.[text] ? [{ field: 'spec.text', message: 'is banned: choose another' }] : [];
      },
      { reads: [ConfigMap] },
    ),
    convert,
  ],
});

export const sign = (spec, more = {}) => ({
  apiVersion: Sign.apiVersion,
  kind: 'Sign',
  metadata: { name: 'exit', namespace: 'default' },
  spec,
  ...more,
});

export const review = (object, more = {}) => ({
  request: { uid: '7', operation: 'CREATE', name: 'exit', namespace: 'default', userInfo: {}, object, ...more },
});

/** The response that a hook gives, as it would be on the wire. */
export async function ask(webhook, body, kube?) {
  const answer = await webhook.answer(body, {
    kube,
    log: createLogger('silent'),
    signal: new AbortController().signal,
  });
  return JSON.parse(JSON.stringify(answer)).response;
}
