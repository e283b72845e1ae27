/** docs/reference.md, from the doc comments of what a controller declares and what its passes can do. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './checkout.ts';

interface Section {
  title: string;
  file: string;
  type: string;
  prefix?: string;
}

const SECTIONS: Section[] = [
  { title: 'The declaration', file: 'declaration.ts', type: 'Declaration' },
  { title: 'A watch', file: 'declaration.ts', type: 'Watch' },
  { title: 'The context', file: 'context.ts', type: 'Context', prefix: 'ctx.' },
  { title: 'Options of `ctx.apply`', file: 'context.ts', type: 'ApplyOptions' },
  { title: 'Options of `ctx.delete`', file: 'context.ts', type: 'DeleteOptions' },
  { title: 'The outcome', file: 'outcome.ts', type: 'Outcome' },
];

export function contextReference(): string {
  const intro = `# Reference for controllers

This page lists what you can give to \`defineController\`, and what a pass can do with \`ctx\`. \`T\` is the type of the
objects that the controller reconciles. \`npm run generate\` writes the page from the comments in the source.`;
  return [intro, ...SECTIONS.flatMap(section)].join('\n\n');
}

function section({ title, file, type, prefix = '' }: Section): string[] {
  const text = readFileSync(join(ROOT, 'libs/controller/src', file), 'utf8');
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const found = statements.filter(ts.isInterfaceDeclaration).find(({ name }) => name.text === type);
  if (!found) throw new Error(`${file} has no interface ${type}.`);
  return [`## ${title}`, commentOn(found), ...found.members.flatMap((member) => entry(member, prefix))];
}

function entry(member: ts.TypeElement, prefix: string): string[] {
  const name = prefix + (member.name?.getText() ?? '');
  const heading = `### \`${name}\``;
  const type = ts.isPropertySignature(member) ? member.type : undefined;
  if (prefix && type && ts.isTypeLiteralNode(type))
    return [heading, commentOn(member), ...type.members.flatMap((inner) => entry(inner, `${name}.`))];
  return [heading, `\`\`\`text\n${member.getText().replace(/^readonly |;$/g, '')}\n\`\`\``, commentOn(member)];
}

function commentOn(node: ts.Node & { name?: ts.Node }): string {
  const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment);
  if (!comment)
    throw new Error(`Give ${node.name?.getText() ?? ''} in libs/controller a doc comment, for the reference.`);
  return comment;
}
