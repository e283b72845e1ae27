import { isBuiltin } from 'node:module';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

/**
 * The imports that work only inside this repository, where every package can see every other. It follows a package's
 * own imports from its entries, through JavaScript or through declarations.
 */
export function undeclaredImports(entries: string[], read: (path: string) => string, declared: string[]): string[] {
  const undeclared: string[] = [];
  const reached = new Set(entries);
  for (const path of reached) {
    for (const { fileName: specifier } of ts.preProcessFile(read(path)).importedFiles) {
      const own = specifier.startsWith('.') ? join(dirname(path), specifier) : undefined;
      const known = isBuiltin(specifier) || declared.some((name) => `${specifier}/`.startsWith(`${name}/`));
      if (own && !own.startsWith('..')) reached.add(own.replace(/\.ts$/, '.d.ts'));
      else if (!known) undeclared.push(`${path} imports "${specifier}"`);
    }
  }
  return undeclared;
}

/** The file's text, where each import of a workspace has become one of that workspace's file. */
export function withRelativeImports(path: string, text: string, entries: ReadonlyMap<string, string>): string {
  // In a declaration, TypeScript takes the name of the source for the declaration beside it.
  const ending = path.endsWith('.d.ts') ? '.ts' : '.js';
  return text.replaceAll(/(?<=(?:from |import ?\(?)["'])@howdah\/[^"']+/g, (specifier) => {
    const entry = entries.get(specifier);
    return entry ? `./${relative(dirname(path), entry).replace(/\.ts$/, ending)}` : specifier;
  });
}
