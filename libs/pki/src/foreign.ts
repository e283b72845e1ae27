/** Certificates that somebody else issued. */
import { once } from 'node:events';
import { duplexPair } from 'node:stream';
import { connect, createServer } from 'node:tls';

/** Each certificate of a bundle, without whatever lies between them. */
export function certificatesIn(pem = ''): string[] {
  const blocks = pem.replaceAll('\r', '').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  return blocks?.map((block) => `${block}\n`) ?? [];
}

/**
 * Why a client that trusts `ca` would refuse a server with this pair under this name, or any, if it would. The two really
 * shake hands, in memory, so the key, the chain, the dates and the purpose are all judged as they will be in use.
 */
export async function whyUnusable(
  { cert, key, ca }: { cert: string; key: string; ca: string },
  servername?: string,
): Promise<string | undefined> {
  const [near, far] = duplexPair();
  const name = servername ? { servername } : { checkServerIdentity: () => undefined };
  try {
    // Debian's OpenSSL, unlike Node's, refuses RSA keys below 2048 bits and SHA-1 signatures.
    createServer({ cert, key, ciphers: 'DEFAULT@SECLEVEL=2' }).emit('connection', far);
    await once(connect({ socket: near, ca, ...name }), 'secureConnect', { signal: AbortSignal.timeout(5000) });
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  } finally {
    near.destroy();
    far.destroy();
  }
}
