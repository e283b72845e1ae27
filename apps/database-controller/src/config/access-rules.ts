/** `spec.pg_hba`. The schema has checked each rule's form, which leaves its address and its options. */
import { isIP } from 'node:net';
import { File, Path } from '@howdah/agent-protocol';
import type { Database } from '@howdah/api';
import type { Note } from '../model/note.ts';

const ANY = /./;
const SIMPLE_BIND = { ldapprefix: /^/, ldapsuffix: /^/ };
const SEARCH = { ldapbasedn: ANY, ldapbinddn: ANY, ldapsearchattribute: ANY, ldapsearchfilter: ANY };
const LDAP = {
  ldapserver: ANY,
  ldapport: /^[1-9]\d{0,4}$/,
  ldapscheme: /^ldaps?$/,
  ldaptls: /^[01]$/,
  ldapurl: /^ldaps?:\/\/[-\w.]+(:[1-9]\d{0,3})?\/[-\w.,= ]+(\?\w*(\?(base|one|sub)(\?\([^?%]+\))?)?)?$/,
  ...SIMPLE_BIND,
  ...SEARCH,
};
/** With verify-ca, the pooler's own certificate would pass for that of any of its clients. */
const OPTIONS = new Map(Object.entries({ clientcert: /^verify-full$/, ...LDAP }));

/** With one bad line in the file, PostgreSQL would not start again. */
export function acceptRules({ spec, status }: Database): { rules: string[]; problem?: Note } {
  const rules = spec.pg_hba ?? [];
  for (const [index, rule] of rules.entries()) {
    const fault = faultIn(rule, spec);
    if (!fault) continue;
    const message = `spec.pg_hba[${index}] ${fault}. The rules accepted before stay in force.`;
    return { rules: status?.pg_hba ?? [], problem: { reason: 'InvalidAccessRule', message } };
  }
  return { rules };
}

/** The rules are in a ConfigMap. PostgreSQL reads the password from the file that this names, which is in a Secret. */
export function withBindPassword(rule: string): string {
  return parse(rule).options.has('ldapbinddn') ? `${rule} @${Path.tls}/${File.ldapPassword}` : rule;
}

function fieldsOf(rule: string): string[] {
  return rule.match(/([^ "]|"[^"]*")+/g) ?? [];
}

function parse(rule: string): { type?: string; address?: string; method?: string; options: Map<string, string> } {
  const [type, , , address, method, ...options] = fieldsOf(rule);
  const pairOf = (option: string): [string, string] => [option.replace(/=.*/, ''), option.replaceAll(/^\w+=|"/g, '')];
  return { type, address, method, options: new Map(options.map(pairOf)) };
}

function faultIn(rule: string, { ldapBindPasswordFrom }: Database['spec']): string | undefined {
  const { type, address = '', method, options } = parse(rule);
  if (!isAddress(address)) return 'has no valid address. Give a range such as 10.0.0.0/8';
  if (options.size < fieldsOf(rule).length - 5) return 'has an option twice. Remove one';
  for (const [name, value] of options) {
    const form = name in LDAP && method !== 'ldap' ? undefined : OPTIONS.get(name);
    if (!form) return `has the option ${name}, which cannot be given with ${method ?? ''}. Remove it`;
    if (!form.test(value)) return `has a value of ${name} that cannot be used. It must match ${form.source}`;
  }
  if ((method === 'cert' || options.has('clientcert')) && type !== 'hostssl')
    return 'asks for a certificate, which needs hostssl';
  if (options.has('ldapbinddn') && !ldapBindPasswordFrom)
    return 'has ldapbinddn, which needs spec.ldapBindPasswordFrom';
  return method === 'ldap' ? ldapFault(options) : undefined;
}

function ldapFault(options: Map<string, string>): string | undefined {
  const url = options.get('ldapurl');
  const [, attribute, , filter] = url?.split('?') ?? [];
  const has = (group: object): boolean => Object.keys(group).some((name) => options.has(name));
  if (!url && !options.has('ldapserver')) return 'needs ldapserver or ldapurl';
  if (has(SIMPLE_BIND) ? url || has(SEARCH) : !url && !options.has('ldapbasedn'))
    return 'needs either ldapprefix and ldapsuffix, or a search with ldapbasedn or ldapurl';
  if ((attribute || options.has('ldapsearchattribute')) && (filter || options.has('ldapsearchfilter')))
    return 'searches by both an attribute and a filter. Remove one';
  return undefined;
}

function isAddress(text: string): boolean {
  const [address = '', bits] = text.split('/');
  if (bits === undefined) return true;
  const family = isIP(address);
  return family > 0 && Number(bits) <= (family === 4 ? 32 : 128);
}
