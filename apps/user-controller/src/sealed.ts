/**
 * How a password reaches the same User beside a standby: inside the data, encrypted with `spec.standbyPasswordFrom`.
 * Nothing here does any I/O.
 */
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

function keyOf(shared: string, role: string): Buffer {
  return Buffer.from(hkdfSync('sha256', shared, role, 'howdah password', 32));
}

export function seal(password: string, shared: string, role: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', keyOf(shared, role), nonce);
  return Buffer.concat([nonce, cipher.update(password), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Undefined if it was sealed with another password, or for another role. */
export function unseal(sealed: string | undefined, shared: string, role: string): string | undefined {
  try {
    const bytes = Buffer.from(sealed ?? '', 'base64');
    const cipher = createDecipheriv('aes-256-gcm', keyOf(shared, role), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()]).toString();
  } catch {
    return undefined;
  }
}
