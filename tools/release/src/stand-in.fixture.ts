#!/usr/bin/env node
/** Stands in for the program that it is linked as. It records its arguments, and answers as that program would. */
import { hash } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const [, link = '', ...args] = process.argv;
const { STAND_IN_HELP = '', STAND_IN_LACKS = 'none', STAND_IN_CONTEXT = '' } = process.env;
const call = [basename(link), ...args].join(' ');
const digest = `sha256:${hash('sha256', call)}`;
const digestFile = /--digestfile=(\S+)/.exec(call)?.[1];
appendFileSync(join(dirname(link), 'calls'), `${call}\n`);

if (call === 'docker build --help') console.log(STAND_IN_HELP);
else if (args.includes('--load') && !STAND_IN_HELP.includes('--load')) process.exitCode = 125;
else if (args.includes(`--platform=linux/${STAND_IN_LACKS}`)) process.exitCode = 1;
else if (digestFile) writeFileSync(digestFile, digest);
else if (args.includes('inspect') || args.includes('push')) console.log(digest);
else if (call.startsWith('kubectl config')) console.log(STAND_IN_CONTEXT);
else if (call.startsWith('kubectl kustomize')) {
  console.log(JSON.stringify({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'user-controller' } }));
} else if (args.includes('get')) console.log(readFileSync(0, 'utf8'));
