/** A migration file that also holds what undoes it. The ledger has a hash of the result, so that must stay the same. */

interface Markers {
  up: RegExp;
  down: RegExp;
}

/** Those of dbmate, goose, sql-migrate, Play, Atlas, MyBatis and tern. */
const TOOLS: Markers = {
  up: /^(migrate ?: ?up|\+ ?(goose|migrate) up|!ups|migration\.sql$)\b/,
  down: /^(migrate ?: ?down|\+ ?(goose|migrate) down|!downs|down\.sql$|@undo|create above drop below)\b/,
};
/** Those of node-pg-migrate, Aerich, and of people. A comment may be worded so by chance, so they count only as a pair. */
const PLAIN: Markers = {
  up: /^[@+]?((goose|migrate|migration) )?up(grade)?( migration)?:?$/,
  down: /^[@+]?((goose|migrate|migration) )?down(grade)?( migration)?:?$/,
};
const AMBIGUOUS =
  /^\W?((goose|migrate|migration) )?(down|downgrade|undo|roll ?back|revert)( migration| script| section| sql)?( ?\(.*\))?[ :.]*$|^down migration\b|^down(grade)? ?:/;
const COMMENTS = /--[^\r\n]*|\/\*[^]*?(?:\*\/|$)/g;

/** A comment's words, without its ornaments. */
function wordsOf(comment: string): string {
  if (!/^\s*(--|#|\/\*)/.test(comment)) return '';
  return comment
    .replaceAll(/[\s#=*/_-]+/g, ' ')
    .trim()
    .toLowerCase();
}

/**
 * What is to run, with each line where it was. A file with no markers is returned as it is. `unclearLine` is the line of a
 * comment that is no marker, but may be meant as one.
 */
export function upHalf(text: string): { sql: string; unclearLine?: number } {
  const lines = text.split(/(?<=\n|\r(?!\n))/).map((line) => ({ line, words: wordsOf(line) }));
  const has = (marker: RegExp): boolean => lines.some(({ words }) => marker.test(words));
  const markers = has(TOOLS.down) ? TOOLS : has(PLAIN.up) && has(PLAIN.down) ? PLAIN : undefined;
  if (!markers)
    return { sql: text, unclearLine: lineOf(text, (words) => AMBIGUOUS.test(words) || TOOLS.down.test(words)) };

  let [sql, skipped, isUp] = ['', '', true];
  for (const { line, words } of lines) {
    const opens = markers.up.test(words) || TOOLS.up.test(words);
    isUp = opens || (isUp && !markers.down.test(words));
    if (isUp && !opens) [sql, skipped] = [sql + skipped + line, ''];
    else skipped += '\n';
  }
  return { sql, unclearLine: lineOf(sql, (words) => TOOLS.down.test(words)) };
}

/** In the words of dbmate, goose and sql-migrate, or in those of Flyway's `.conf` file beside it. */
export function asksForNoTransaction(text: string, conf = ''): boolean {
  const marker =
    /^[ \t]*--[ \t]*(migrate:up\b.*\btransaction:false|\+goose NO TRANSACTION|\+migrate Up notransaction)/im;
  return marker.test(text.replace(/^\uFEFF/, '')) || /^\s*executeInTransaction[ \t]*=[ \t]*false/im.test(conf);
}

/** Of the first such comment, if a statement comes after it. */
function lineOf(sql: string, matches: (words: string) => boolean): number | undefined {
  const found = sql.matchAll(COMMENTS).find(([comment]) => matches(wordsOf(comment)));
  if (!found || !sql.slice(found.index).replaceAll(COMMENTS, '').trim()) return undefined;
  return sql.slice(0, found.index).split(/\r\n?|\n/).length;
}
