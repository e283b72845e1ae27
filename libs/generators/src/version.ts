import { formatFiles, joinPathFragments, type GeneratorCallback, type Tree } from '@nx/devkit';
import ts from 'typescript';
import * as z from 'zod';
import { openApp } from './app-file.ts';
import { requireKind } from './kind.ts';
import { namesOf } from './names.ts';
import { addDependencies, installAndGenerate } from './npm.ts';
import { KindName, parseOptions, Version } from './options.ts';
import { appending, callsOf, edited, importing, nodesIn, parse, propertyOf, replacing } from './source-file.ts';
import { writeTemplates } from './templates.ts';
import { VERSIONS } from './versions.ts';

const Options = z.object({ kind: KindName, apiVersion: Version, project: z.string().optional() });

/** The new version begins as a copy of the stored one, so its conversions have nothing to do yet. */
export async function version(tree: Tree, options: Record<string, unknown>): Promise<GeneratorCallback> {
  const { kind, apiVersion, project } = parseOptions(Options, options);
  const app = openApp(tree, project);
  const names = namesOf(kind);
  const other = `${kind}V${apiVersion.slice(1)}`;
  const [kindPath, from] = [requireKind(tree, app.root, kind), `./${apiVersion}.ts`];
  const beside = (file: string): string => joinPathFragments(kindPath, '..', file);

  const source = parse(tree.read(kindPath, 'utf8') ?? '');
  const call = callsOf(source, 'defineKind').find(({ parent }) => parent.getFirstToken()?.getText() === kind);
  const definition = call?.arguments.find(ts.isObjectLiteralExpression);
  const [stored, others] = ['apiVersion', 'otherVersions'].map((name) => definition && propertyOf(definition, name));
  if (!definition || !stored || !ts.isStringLiteral(stored) || (others && !ts.isArrayLiteralExpression(others)))
    throw new Error(
      `${kindPath} must have ${kind} = defineKind({ ... }), with apiVersion and otherVersions written out.`,
    );
  if (stored.text.endsWith(`/${apiVersion}`) || tree.exists(beside(from)))
    throw new Error(`${kind} has the version ${apiVersion} already. Give another --api-version.`);

  const renamed = nodesIn(source).filter((node) => ts.isIdentifier(node) && node.text === kind);
  const imports = source.statements.filter((node) => /^import .* from '\.\/v\d\w*\.ts'/.test(node.getText()));
  const list = others && { ...replacing(others.parent, ''), to: others.end + Number(source.text[others.end] === ',') };
  const copy = edited(
    source,
    replacing(stored, `'${stored.text.replace(/[^/]+$/, apiVersion)}'`),
    ...renamed.map((node) => replacing(node, other)),
    ...imports.map((node) => replacing(node, '')),
    ...(list ? [list] : []),
  );
  tree.write(beside(from), copy);
  const listed = others
    ? appending(others.elements, other)
    : appending(definition.properties, `otherVersions: [${other}]`);
  tree.write(kindPath, edited(source, importing(source, other, from), listed));

  const hook = `${names.camel}Conversion`;
  const values = { ...names, hook, other, apiVersion };
  if (!others) {
    writeTemplates(tree, 'conversion', app.root, values);
    app.add('webhooks', hook, `./${names.slug}/converting.ts`);
  }
  addConversions(tree, beside('converting.ts'), other, from);
  writeTemplates(tree, 'version', app.root, values);
  const added = addDependencies(tree, joinPathFragments(app.root, 'package.json'), {
    devDependencies: { yaml: VERSIONS.yaml },
  });
  await formatFiles(tree);
  return installAndGenerate(tree, added);
}

function addConversions(tree: Tree, path: string, other: string, from: string): void {
  const source = parse(tree.read(path, 'utf8') ?? '');
  const [call] = callsOf(source, 'converting');
  if (!call)
    throw new Error(`The kind has other versions, so ${path} must call converting(...). Move that call there.`);
  const both = `version(${other}, {\ntoStored: ({ spec }) => ({ spec }),\nfromStored: ({ spec }) => ({ spec }),\n})`;
  tree.write(path, edited(source, importing(source, other, from), appending(call.arguments, both)));
}
