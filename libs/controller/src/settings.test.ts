import { expect, it } from 'vitest';
import { z } from 'zod';
import { defineApp } from './app.ts';
import { CommonSettings, gatherSettings, helpText, parseSettings } from './settings.ts';

function settings(env: NodeJS.ProcessEnv, ...args: string[]) {
  return parseSettings(CommonSettings, gatherSettings(Object.keys(CommonSettings.shape), args, env));
}

it('has a default for everything, and takes an empty value for none', () => {
  expect(settings({ METRICS_PORT: '', LEADER_ELECT: '' })).toEqual({
    WATCH_NAMESPACE: [],
    KUBE_API_QPS: 1000,
    LEADER_ELECT: true,
    HEALTH_PORT: 8081,
    METRICS_PORT: 8080,
    LOG_LEVEL: 'info',
  });
});

it('prefers a flag to the environment', () => {
  expect(settings({ KUBE_API_QPS: '5', LEADER_ELECT: 'false' }, '--kube-api-qps', '0')).toMatchObject({
    KUBE_API_QPS: 0,
    LEADER_ELECT: false,
  });
});

it.each([
  ['', []],
  ['one', ['one']],
  ['one, two,one,', ['one', 'two']],
])('reads WATCH_NAMESPACE "%s"', (WATCH_NAMESPACE, namespaces) => {
  expect(settings({ WATCH_NAMESPACE }).WATCH_NAMESPACE).toEqual(namespaces);
});

it('does not take a list with its names missing for all namespaces', () => {
  expect(() => settings({ WATCH_NAMESPACE: ' , ' })).toThrow('names no namespace');
});

it('names every setting that is wrong, with its flag', () => {
  expect(() => settings({ WATCH_NAMESPACE: 'ok,Not_One', HEALTH_PORT: 'http' })).toThrow(
    /^WATCH_NAMESPACE \(--watch-namespace\): "Not_One" is not the name of a namespace\nHEALTH_PORT \(--health-port\): /,
  );
});

it('refuses an unknown flag', () => {
  expect(() => settings({}, '--log-levle=debug')).toThrow('--log-levle');
});

it('hands an app its own settings, parsed', () => {
  const seen: unknown[] = [];
  const shape = { COATS: z.coerce.number().default(2) };
  const app = defineApp({ name: 'a', group: 'g', settings: shape, controllers: (own) => (seen.push(own), []) });
  app.controllers();
  app.controllers({ COATS: '3', LOG_LEVEL: 'info' });
  expect(seen).toEqual([{ COATS: 2 }, { COATS: 3 }]);
});

it('shows each flag, variable, description and default in the help', () => {
  expect(helpText('painter', CommonSettings.shape)).toContain(
    '  --leader-elect, LEADER_ELECT\n      Whether to work only while holding the Lease. Default: true.\n',
  );
});
