/** A migration file that pg_dump wrote. Everything in it is to belong to the owner role, whoever had it before. */
import { upHalf } from './up-half.ts';

const HEADER = /^-- PostgreSQL database dump$/m;

/** What only a superuser could run, or what is so already. */
const LEFT_OUT = [
  /^ALTER [A-Z ]+ .+ OWNER TO .+;$/,
  /^COMMENT ON EXTENSION .+;$/,
  /^CREATE SCHEMA public;$/,
  // The Job has restricted psql's commands already.
  /^\\(un)?restrict \w+$/,
];
const OF_ROLE = /(?<=^ALTER DEFAULT PRIVILEGES )FOR ROLE (?:[^\s"]+|"(?:[^"]|"")+") /;

/** As `upHalf`, which a dump needs too, since people add to it. Undefined for any other file. */
export function fromDump(text: string): ReturnType<typeof upHalf> | undefined {
  if (!HEADER.test(text)) return undefined;
  const lines = text.split('\n');
  let part: 'schema' | 'data' | 'copy' = 'schema';
  const edited = lines.map((whole, at) => {
    const line = whole.replace(/\r$/, '');
    if (part === 'copy') part = line === '\\.' ? 'data' : part;
    else if (part === 'data' && /^COPY .+ FROM stdin;$/.test(line)) part = 'copy';
    else if (line.startsWith('-- Data for Name: ')) part = 'data';
    else if (/^-- (Name: |PostgreSQL database dump complete)/.test(line)) part = 'schema';
    // A row is no marker, whatever it says. Its number stands in for it.
    if (part === 'copy') return `\0${at}\0`;
    if (part === 'data') return whole;
    // Version 15 lacks this setting.
    if (line === 'SET transaction_timeout = 0;') return '';
    // pg_dump puts an empty line on each side of these, which tells them from a line of a function's body.
    const standsAlone = !lines[at - 1]?.trim() && !lines[at + 1]?.trim();
    return standsAlone && LEFT_OUT.some((form) => form.test(line)) ? '' : whole.replace(OF_ROLE, '');
  });
  const { sql, unclearLine } = upHalf(edited.join('\n'));
  return { sql: sql.replaceAll(/\0(\d+)\0/g, (_, at) => lines[Number(at)] ?? ''), unclearLine };
}
