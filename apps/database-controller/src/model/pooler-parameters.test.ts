import { expect, test } from 'vitest';
import { acceptPoolerParameters, poolerSettings } from './pooler-parameters.ts';

const BEFORE = { log_stats: '1' };

test('values are taken as YAML gives them', () => {
  const parameters = {
    Query_Wait_Timeout: 30,
    log_connections: true,
    pool_mode: 'session\n',
    track_extra_parameters: 'App.Tenant, work_mem',
  };
  const { accepted, problem } = acceptPoolerParameters({ parameters }, BEFORE);
  expect(problem).toBeUndefined();
  expect(poolerSettings({ defaultPoolSize: 5 }, accepted)).toEqual({
    pool_mode: 'session',
    default_pool_size: '5',
    max_client_conn: '1000',
    query_wait_timeout: '30',
    log_connections: '1',
    track_extra_parameters: 'app.tenant, work_mem',
  });
});

test.each([
  ['query_wait_timeout', '30s', 'must be a number of seconds'],
  ['min_pool_size', '010', 'must be a whole number'],
  ['query_wait_timout', '30', 'is not among'],
  ['auth_type', 'trust', 'belongs to logins'],
  ['server_reset_query', 'SELECT\nauth_type = trust', 'has a line break'],
  ['track_extra_parameters', "a'); DROP", 'must be names'],
  ['pool_mode', 'statement', 'must be transaction or session'],
  ['default_pool_size', 7, 'differs from spec.pooler.defaultPoolSize'],
])('%s: %j is refused, and what was accepted stays', (name, value, words) => {
  const parameters = { server_lifetime: 60, [name]: value };
  const { accepted, problem } = acceptPoolerParameters({ defaultPoolSize: 5, parameters }, BEFORE);
  expect(accepted).toBe(BEFORE);
  expect(problem.message).toContain(`spec.pooler.parameters.${name} ${words}`);
});
