import { createHash, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto';
import saslprep from '@mongodb-js/saslprep';

const ITERATIONS = 4096;

/** What PostgreSQL stores for a password (RFC 7677). It accepts this in place of the password itself. */
export function scramVerifier(password: string, salt: Buffer = randomBytes(16)): string {
  const salted = pbkdf2Sync(prepare(password), salt, ITERATIONS, 32, 'sha256');
  const key = (purpose: string): Buffer => createHmac('sha256', salted).update(purpose).digest();
  const stored = createHash('sha256').update(key('Client Key')).digest('base64');
  return `SCRAM-SHA-256$${ITERATIONS}:${salt.toString('base64')}$${stored}:${key('Server Key').toString('base64')}`;
}

/** Like libpq, uses the password as it is when SASLprep rejects it. */
function prepare(password: string): string {
  try {
    return saslprep(password) || password;
  } catch {
    return password;
  }
}

/** For a verifier that `scramVerifier` has made. */
export function isVerifierOf(password: string, verifier: string | undefined): boolean {
  const salt = /^SCRAM-SHA-256\$\d+:([^$]+)\$/.exec(verifier ?? '')?.[1];
  return salt !== undefined && scramVerifier(password, Buffer.from(salt, 'base64')) === verifier;
}
