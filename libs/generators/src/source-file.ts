/** Small edits to a TypeScript file that leave the rest of its text as it is. */
import ts from 'typescript';

export interface Edit {
  from: number;
  to: number;
  text: string;
}

export function parse(text: string): ts.SourceFile {
  return ts.createSourceFile('source.ts', text, ts.ScriptTarget.Latest, true);
}

export function nodesIn(node: ts.Node): ts.Node[] {
  return [node, ...node.getChildren().flatMap(nodesIn)];
}

export function callsOf(node: ts.Node, name: string): ts.CallExpression[] {
  return nodesIn(node)
    .filter(ts.isCallExpression)
    .filter(({ expression }) => expression.getText() === name);
}

export function propertyOf(object: ts.ObjectLiteralExpression, name: string): ts.Node | undefined {
  const found = object.properties.find((property) => property.name?.getText() === name);
  return found && ts.isPropertyAssignment(found) ? found.initializer : found;
}

export function replacing(node: ts.Node, text: string): Edit {
  return { from: node.getStart(), to: node.end, text };
}

export function appending(list: ts.NodeArray<ts.Node>, item: string): Edit {
  const last = list.at(-1);
  const at = last?.end ?? list.pos;
  return { from: at, to: at, text: last ? `, ${item}` : item };
}

export function importing({ statements }: ts.SourceFile, name: string, from: string): Edit {
  const at = statements.findLast(ts.isImportDeclaration)?.end ?? 0;
  return { from: at, to: at, text: `\nimport { ${name} } from '${from}';` };
}

export function edited({ text }: ts.SourceFile, ...edits: Edit[]): string {
  const lastFirst = edits.toSorted((a, b) => b.from - a.from);
  return lastFirst.reduce((result, edit) => result.slice(0, edit.from) + edit.text + result.slice(edit.to), text);
}
