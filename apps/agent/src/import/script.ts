/** Edits the SQL that pg_restore writes, as it streams by. It is kept as bytes, since it has the source's encoding. */

export interface Edits {
  start: string;
  /** Lines to leave out, each where it first stands in the script's head. */
  dropped: string[];
  /** In place of the script's own COMMIT. */
  end: string;
}

const HEAD_BYTES = 4 * 2 ** 20;
/** The COMMIT is in here, before a few comments. */
const TAIL_BYTES = 4096;

/** Without `end` all is rolled back, so that is sent only if `isWhole` says that nothing was cut short. */
export async function* editScript(
  chunks: AsyncIterable<Buffer>,
  { start, dropped, end }: Edits,
  isWhole: () => Promise<boolean>,
): AsyncGenerator<Buffer | string> {
  let held: Buffer[] = [];
  let [heldBytes, inHead] = [0, true];
  function takeHeld(): Buffer {
    const bytes = Buffer.concat(held);
    return inHead ? [...new Set(dropped)].reduce(withoutLine, bytes) : bytes;
  }

  yield start;
  for await (const chunk of chunks) {
    held.push(chunk);
    heldBytes += chunk.length;
    if (inHead && heldBytes < HEAD_BYTES) continue;
    const bytes = takeHeld();
    [held, inHead] = [[bytes.subarray(-TAIL_BYTES)], false];
    yield bytes.subarray(0, -TAIL_BYTES);
  }

  const rest = takeHeld();
  const commit = rest.lastIndexOf('\nCOMMIT;\n');
  if (!(await isWhole()) || commit < 0) throw new Error('the dump is not whole');
  yield rest.subarray(0, commit + 1);
  yield end;
}

function withoutLine(bytes: Buffer, line: string): Buffer {
  const at = bytes.indexOf(`\n${line}\n`);
  return at < 0 ? bytes : Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + Buffer.byteLength(line))]);
}
