import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editScript } from './script.ts';

const edits = { start: 'START;\n', dropped: ['CREATE SCHEMA "é";', 'CREATE SCHEMA "é";'], end: 'END;\n' };

async function edited(script, chunkBytes, isWhole = true) {
  const bytes = Buffer.from(script);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  const parts = await Array.fromAsync(
    editScript(chunks(), edits, async () => isWhole),
    (part) => Buffer.from(part),
  );
  return Buffer.concat(parts).toString();
}

test('however the script is cut up, only the first such line and the last COMMIT are taken out', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 9, 5 * 2 ** 20),
      fc.integer({ min: 3000, max: 2 ** 20 }),
      async (size, chunk) => {
        const rows = `${'x'.repeat(size)}\nCREATE SCHEMA "é";\nCOMMIT;\n\\.\n`;
        const result = await edited(`BEGIN;\nCREATE SCHEMA "é";\n${rows}COMMIT;\n-- Done\n`, chunk);
        expect(result === `START;\nBEGIN;\n${rows}END;\n`).toBe(true);
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test.each([
  ['has no COMMIT', 'BEGIN;\n', true],
  ['came of a dump that failed, even if a row reads like a COMMIT', 'BEGIN;\nCOMMIT;\n', false],
])('nothing is committed of a script that %s', async (_, script, isWhole) => {
  await expect(edited(script, 3, isWhole)).rejects.toThrow('not whole');
});
