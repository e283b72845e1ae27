/**
 * The statements that give a group its privileges on each object once, so that what an owner then revokes stays
 * revoked. Nothing here does any I/O.
 *
 * Each group has a marker role without login or members, which is granted something on every object that the group
 * has been given. Default privileges name both. The record is so part of the object's own privileges: it is made in
 * the transaction that creates the object, and follows it through a rename, a restore and a major upgrade.
 */
import { identifier } from '@howdah/postgres';
import * as z from 'zod';
import type { Group } from '../data-plane.ts';

const Kind = z.enum(['DATABASE', 'SCHEMA', 'TABLE', 'SEQUENCE']);
type Kind = z.infer<typeof Kind>;
type Privileges = Record<Kind, string[]>;

const READS: Privileges = { DATABASE: ['CONNECT'], SCHEMA: ['USAGE'], TABLE: ['SELECT'], SEQUENCE: ['SELECT'] };
const WRITES: Privileges = {
  DATABASE: ['CONNECT', 'TEMPORARY'],
  SCHEMA: ['USAGE'],
  TABLE: ['SELECT', 'INSERT', 'UPDATE', 'DELETE'],
  SEQUENCE: ['SELECT', 'USAGE', 'UPDATE'],
};
export const MARKER_PRIVILEGE: Record<Kind, string> = {
  DATABASE: 'CONNECT',
  SCHEMA: 'USAGE',
  TABLE: 'REFERENCES',
  SEQUENCE: 'SELECT',
};
/** What a marker holds instead on an object that has left the group's schema with nothing revoked. */
const LEFT: Record<Kind, string> = { DATABASE: 'CREATE', SCHEMA: 'CREATE', TABLE: 'TRIGGER', SEQUENCE: 'USAGE' };
const MARKER = /^howdah_[rw]_seen_/;

/** PUBLIC has the empty name. */
const Grant = z.object({ grantee: z.string(), privilege: z.string() });
type Grant = z.infer<typeof Grant>;

export const DatabaseObject = z.object({
  kind: Kind,
  /** Quoted. */
  name: z.string(),
  schema: z.string().nullable(),
  /** To others than its owner. Null until its first GRANT or REVOKE. */
  grants: z.array(Grant).nullable(),
});
export type DatabaseObject = z.infer<typeof DatabaseObject>;

/** One of the owner role's default privileges. */
export const DefaultGrant = Grant.extend({ kind: Kind, schema: z.string().nullable() });

export interface Found {
  /** `untracked` is a group that has privileges and no marker, as those of 0.1.0 do. What it lacks was revoked. */
  state: 'new' | 'untracked' | 'tracked';
  schemaExists: boolean;
  /** Those that its marker is missing from, and those on which it has too much. */
  objects: DatabaseObject[];
  defaults: z.infer<typeof DefaultGrant>[];
}

export function privilegesOf({ writes }: Group): Privileges {
  return writes ? WRITES : READS;
}

/** It is as long as the group's name, and so fits. */
export function markerOf(group: string): string {
  return group.replace(/^howdah_(r|w)(?:eader|riter)_/, 'howdah_$1_seen_');
}

export function hasMarkerGrant({ kind, grants }: DatabaseObject): boolean {
  return grants?.some((grant) => isMarkerGrant(kind, grant)) ?? false;
}

function isMarkerGrant(kind: Kind, { grantee, privilege }: Grant): boolean {
  return MARKER.test(grantee) && privilege === MARKER_PRIVILEGE[kind];
}

export function planPrivileges(group: Group, found: Found): string[] {
  return [...planDefaults(group, found), ...found.objects.flatMap((object) => planObject(group, object, found))];
}

function planDefaults(group: Group, found: Found): string[] {
  const { name, owner, schema = null } = group;
  const kinds: Kind[] = schema === null ? ['SCHEMA', 'TABLE', 'SEQUENCE'] : ['TABLE', 'SEQUENCE'];
  const start = `ALTER DEFAULT PRIVILEGES FOR ROLE ${identifier(owner)}${schema === null ? '' : ` IN SCHEMA ${identifier(schema)}`}`;
  return (found.schemaExists ? kinds : []).flatMap((kind) => {
    const defaults = defaultsFor(kind, schema, found);
    if (defaults.some(({ grantee }) => grantee === markerOf(name))) return [];
    const given = found.state === 'untracked' ? [] : notRevoked(group, kind, defaults);
    return give(name, kind, given, `${kind}S`).map((statement) => `${start} ${statement}`);
  });
}

function planObject(group: Group, object: DatabaseObject, found: Found): string[] {
  const { kind, schema } = object;
  const on = `${kind} ${object.name}`;
  const full = privilegesOf(group)[kind];
  const marker = markerOf(group.name);
  const held = heldBy(group.name, object.grants);
  const take = (privileges: string[], role: string): string[] =>
    privileges.length > 0 ? [`REVOKE ${privileges.join(', ')} ON ${on} FROM ${identifier(role)}`] : [];

  if (kind !== 'DATABASE' && schema !== (group.schema ?? schema)) {
    // It has left the group's schema. Unless an owner has revoked something, it is given again if it comes back.
    const whole = full.every((privilege) => held.includes(privilege));
    const left = [...take([MARKER_PRIVILEGE[kind]], marker), `GRANT ${LEFT[kind]} ON ${on} TO ${identifier(marker)}`];
    return [...take(held, group.name), ...(whole ? left : [])];
  }
  const excess = kind === 'DATABASE' ? [] : held.filter((privilege) => !full.includes(privilege));
  const isTracked = heldBy(marker, object.grants).includes(MARKER_PRIVILEGE[kind]);
  return [...take(excess, group.name), ...(isTracked ? [] : give(group.name, kind, dueOn(object, group, found), on))];
}

/** For an object that the group's marker is missing from. */
function dueOn({ kind, schema, grants }: DatabaseObject, group: Group, found: Found): string[] {
  if (grants && found.state === 'untracked')
    return privilegesOf(group)[kind].filter((privilege) => heldBy('', grants).includes(privilege));
  // Only a REVOKE leaves privileges that name nobody. It may have been meant for this group, before its first grant.
  if (found.state === 'tracked' && grants?.every((grant) => isMarkerGrant(kind, grant))) return [];
  const known = grants && peersIn(group, kind, grants).length > 0;
  // The owner's default privileges stand for what is to become of the objects of other roles too.
  return notRevoked(group, kind, known ? grants : defaultsFor(kind, schema, found));
}

/** What has been revoked from one group of readers is not given to the next, or naming a schema would get round it. */
function notRevoked(group: Group, kind: Kind, grants: Grant[]): string[] {
  const peers = peersIn(group, kind, grants);
  const has = (marker: string, wanted: string): boolean =>
    grants.some(({ grantee, privilege }) => privilege === wanted && grantee !== marker && markerOf(grantee) === marker);
  return privilegesOf(group)[kind].filter((privilege) => peers.every((marker) => has(marker, privilege)));
}

/** The markers of the groups with the same level of access. */
function peersIn({ writes }: Group, kind: Kind, grants: Grant[]): string[] {
  const prefix = writes ? 'howdah_w_seen_' : 'howdah_r_seen_';
  return grants
    .filter((grant) => isMarkerGrant(kind, grant) && grant.grantee.startsWith(prefix))
    .map(({ grantee }) => grantee);
}

function defaultsFor(kind: Kind, schema: string | null, { defaults }: Found): Grant[] {
  return defaults.filter((grant) => grant.kind === kind && (grant.schema ?? schema) === schema);
}

function heldBy(role: string, grants: Grant[] | null): string[] {
  return [...new Set(grants?.filter(({ grantee }) => grantee === role).map(({ privilege }) => privilege))];
}

function give(group: string, kind: Kind, privileges: string[], on: string): string[] {
  return [
    ...(privileges.length > 0 ? [`GRANT ${privileges.join(', ')} ON ${on} TO ${identifier(group)}`] : []),
    `GRANT ${MARKER_PRIVILEGE[kind]} ON ${on} TO ${identifier(markerOf(group))}`,
  ];
}
