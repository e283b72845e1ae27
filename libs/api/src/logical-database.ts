/** An entry of `spec.databases`. */
import { rules } from '@howdah/crd';
import * as z from 'zod';
import { instant } from './archive.ts';
import { identifier, maskScript, objectName, secretKey } from './fields.ts';
import { publications, subscriptions } from './logical-replication.ts';

/** Those of PostgreSQL's encodings that a database can have. */
const ENCODINGS =
  `UTF8 SQL_ASCII LATIN1 LATIN2 LATIN3 LATIN4 LATIN5 LATIN6 LATIN7 LATIN8 LATIN9 LATIN10 ISO_8859_5 ISO_8859_6
  ISO_8859_7 ISO_8859_8 KOI8R KOI8U WIN866 WIN874 WIN1250 WIN1251 WIN1252 WIN1253 WIN1254 WIN1255 WIN1256 WIN1257 WIN1258
  EUC_CN EUC_JP EUC_JIS_2004 EUC_KR EUC_TW`.split(/\s+/);

const fields = z.object({
  name: rules(identifier, {
    rule: "!(self in ['postgres', 'template0', 'template1'])",
    message: 'must not be postgres, template0 or template1, which PostgreSQL keeps for itself',
  }).describe('Exactly the name that it gets in PostgreSQL.'),
  extensions: z
    .array(identifier)
    .max(32)
    .optional()
    .describe('Extensions to create in it, and to preload if they need that. Removing one drops nothing.'),
  encoding: z
    .enum(ENCODINGS)
    .optional()
    .describe('Set when it is made, and never changed. Default: that of the source of an import, or UTF8.'),
  locale: z
    .string()
    .max(128)
    .regex(/^[-\w.@=;]+$/)
    .optional()
    .describe(
      'Set when it is made, and never changed. Default: that of the source of an import, or C.UTF-8, or C with another encoding.',
    ),
  localeProvider: z
    .enum(['libc', 'icu'])
    .optional()
    .describe('Default: libc, which has C, C.UTF-8 and en_US.UTF-8. ICU has every language, such as de-DE.'),
  importFrom: z
    .object({
      uriFrom: secretKey.describe('A postgresql:// URI, of a role that can read all of the source.'),
      database: identifier
        .optional()
        .describe('The name of the database on the source server. Default: the one in the URI.'),
      caFrom: secretKey.optional().describe("The CA of the source's certificate, for sslmode=verify-full."),
      follow: z
        .boolean()
        .optional()
        .describe(
          'Keeps up with the source after the copy, by logical replication. Users get in after `kubectl howdah cutover`.',
        ),
      mask: maskScript
        .optional()
        .describe(
          "An SQL script that changes the copy before any User gets in. It runs as the owner, in the import's transaction.",
        ),
      skipExtensionData: z
        .boolean()
        .optional()
        .describe("Imports even if rows were added to an extension's own tables, and leaves those out."),
    })
    .optional()
    .describe('Copies a database of another server into this one, once, while this one is empty.'),
  restoreFrom: z
    .object({
      database: identifier.describe('A logical database of this Database, which need not exist any more.'),
      time: instant.describe('It gets every commit up to this time, and none after it.'),
      tables: z
        .array(z.string().min(1).max(140))
        .min(1)
        .max(64)
        .optional()
        .describe('Only these, such as orders or sales.orders. Default: all.'),
      skipExtensionData: z.boolean().optional().describe('As in `importFrom`.'),
    })
    .optional()
    .describe("Fills this one from the Database's archive, once, while it is empty."),
  migrations: z
    .object({
      configMap: objectName.describe('Each of its keys that ends in .sql runs once, in order, as the owner.'),
      lockTimeoutSeconds: z
        .int()
        .min(1)
        .max(3600)
        .optional()
        .describe('How long a statement waits for a lock. Default: 5.'),
    })
    .optional()
    .describe('Schema changes.'),
  publications: publications
    .optional()
    .describe('What it offers for logical replication. With any, `wal_level` is logical.'),
  subscriptions: subscriptions.optional().describe('The publications of other servers that it follows.'),
});

export const logicalDatabase = rules(
  fields,
  {
    rule: '!has(self.importFrom) || !has(self.restoreFrom)',
    message: 'can have importFrom or restoreFrom, and not both',
  },
  {
    rule: '!has(self.importFrom) || !has(self.importFrom.mask) || !has(self.importFrom.follow) || !self.importFrom.follow',
    message: 'cannot go with follow, since the rows that come later would not be masked: remove one',
    fieldPath: '.importFrom.mask',
  },
);
