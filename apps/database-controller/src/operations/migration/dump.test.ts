import { expect, test } from 'vitest';
import { fromDump } from './dump.ts';

const OWNER = 'ALTER TABLE public.t OWNER TO "a b";';
const dump = (owner, role, restrict) => `--
-- PostgreSQL database dump
--

${restrict}

CREATE FUNCTION f() RETURNS void LANGUAGE sql AS $$
${OWNER}
$$;

${owner}

-- Data for Name: t; Type: TABLE DATA

COPY public.t (line) FROM stdin;
-- Name: t

${OWNER}

-- migrate:down
\\.

-- Name: DEFAULT PRIVILEGES FOR TABLES; Type: DEFAULT ACL

ALTER DEFAULT PRIVILEGES ${role}GRANT SELECT ON TABLES TO readers;
`;

test.each(['\n', '\r\n'])('with %j, owners are left out, and rows and bodies that look like them are not', (ending) => {
  const saved = dump(OWNER, 'FOR ROLE "a b" ', '\\restrict k3y').replaceAll('\n', ending);
  expect(fromDump(saved).sql.replaceAll('\r', '')).toBe(dump('', '', ''));
});

test('any other file is no dump', () => {
  expect(fromDump(`\n${OWNER}\n`)).toBeUndefined();
});

test('a down half that was added to a dump does not run', () => {
  const saved = dump('', '', '');
  expect(fromDump(`-- migrate:up\n${saved}-- migrate:down\nDROP TABLE t;\n`).sql).toBe(`\n${saved}`);
  expect(fromDump(`${saved}-- Rollback:\nDROP TABLE t;\n`).unclearLine).toBe(saved.split('\n').length);
});
