import { expect, test } from 'vitest';
import { languageMismatch } from './logical-databases.ts';

test.each([
  [{}, 'sv-SE', false],
  [{ locale: 'de_DE.UTF-8' }, 'de-DE', false],
  [{ locale: 'de@collation=phonebook' }, 'de-u-co-phonebk', false],
  [{ locale: 'POSIX' }, 'C', false],
  [{ locale: 'en_US.UTF-8' }, 'C.UTF-8', true],
  [{ encoding: 'LATIN1' }, 'C.UTF-8', true],
])('%j against a UTF8 database of the locale %s', (wanted, locale, differs) => {
  expect(languageMismatch({ name: 'app', ...wanted }, { encoding: 'UTF8', locale }) !== undefined).toBe(differs);
});
