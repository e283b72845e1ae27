/** Reads and extends the `defineApp` call in an operator's src/controller.ts, leaving the rest of the text as it is. */
import { joinPathFragments, readProjectConfiguration, type Tree } from '@nx/devkit';
import ts from 'typescript';
import { Group } from './options.ts';
import { appending, callsOf, edited, importing, parse, propertyOf } from './source-file.ts';

export interface AppFile {
  /** The operator's folder, from the workspace's root. */
  readonly root: string;
  readonly group: string;
  /** Imports `name`, and puts it last in that list. */
  add(list: 'controllers' | 'webhooks', name: string, from: string): void;
}

export function openApp(tree: Tree, project: string | undefined): AppFile {
  const root = project === undefined ? '.' : readProjectConfiguration(tree, project).root;
  const path = joinPathFragments(root, 'src/controller.ts');
  const text = tree.read(path, 'utf8');
  if (text === null) {
    throw new Error(`There is no ${path}. Run the workspace generator first, or name the operator with --project.`);
  }
  const source = parse(text);
  const app = callsOf(source, 'defineApp')[0]?.arguments.find(ts.isObjectLiteralExpression);
  if (!app) throw new Error(`${path} must call defineApp({ ... }).`);

  const literal = propertyOf(app, 'group');
  const group = Group.safeParse(literal && ts.isStringLiteral(literal) ? literal.text : undefined).data;
  if (!group) throw new Error(`The group in ${path} must be written out, as in \`group: 'apps.example.com'\`.`);

  const add: AppFile['add'] = (list, name, from) => {
    const value = propertyOf(app, list);
    const array =
      value && ts.isArrowFunction(value) && ts.isArrayLiteralExpression(value.body) ? value.body : undefined;
    if (value && !array) throw new Error(`To be added to, ${list} in ${path} must have the form \`() => [ ... ]\`.`);
    const item = array ? appending(array.elements, name) : appending(app.properties, `${list}: () => [${name}]`);
    tree.write(path, edited(source, importing(source, name, from), item));
  };
  return { root, group, add };
}
