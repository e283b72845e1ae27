import { expect, test } from 'vitest';
import { acceptRules } from './access-rules.ts';

test.each([
  ['all', true],
  ['10.0.0.0/8', true],
  ['fd00::/128', true],
  ['10.0.0.0/33', false],
  ['10.0.0/8', false],
  [':::/8', false],
])('the address %s', (address, good) => {
  const rule = `host "a b" all ${address} reject`;
  const { rules, problem } = acceptRules({ spec: { pg_hba: [rule] }, status: { pg_hba: ['earlier'] } });
  expect([rules, problem?.reason]).toEqual(good ? [[rule], undefined] : [['earlier'], 'InvalidAccessRule']);
});

test.each([
  ['host all all all cert', 'needs hostssl'],
  ['hostssl all all all md5 clientcert=verify-ca', 'value of clientcert'],
  ['hostssl all all all cert map=howdah', 'the option map'],
  ['host all all all md5 ldapserver=a', 'the option ldapserver'],
  ['host all all all ldap ldapprefix=a', 'needs ldapserver'],
  ['host all all all ldap ldapserver=a', 'needs either'],
  ['host all all all ldap ldapserver=a ldapprefix=a ldapbasedn=b', 'needs either'],
  ['host all all all ldap ldapserver=a ldapprefix=a ldapport=x ldapport=1', 'an option twice'],
  ['host all all all ldap ldapurl="ldap://a/dc=b?uid" ldapsearchfilter=c', 'both an attribute and a filter'],
  ['host all all all ldap ldapserver=a ldapbasedn=b ldapbinddn=c', 'needs spec.ldapBindPasswordFrom'],
])('%s is refused', (rule, words) => {
  expect(acceptRules({ spec: { pg_hba: [rule] } }).problem.message).toContain(words);
});
