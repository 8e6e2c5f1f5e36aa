import { createHash, createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { TriangleError } from '../error.ts';

export interface Identity {
  /** The private key and its self-signed certificate. */
  readonly pem: string;
  readonly fingerprint: string;
}

export function fingerprintOf(certificate: X509Certificate): string {
  return createHash('sha256').update(certificate.raw).digest('hex');
}

export async function createIdentity(path: string): Promise<Identity> {
  const { generate } = await import('selfsigned');
  // Peers pin the certificate itself, so its name and dates mean nothing.
  const made = await generate([{ name: 'commonName', value: 'sotto' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  await writeFile(path, `${made.private}\n${made.cert}\n`, { flag: 'wx', mode: 0o600 }).catch(
    (error: NodeJS.ErrnoException) => {
      throw new TriangleError(
        `${path} cannot be written: ${error.code === 'EEXIST' ? 'it exists' : error.code}.`,
      );
    },
  );
  return readIdentity(path);
}

export async function readIdentity(path: string): Promise<Identity> {
  try {
    const pem = await readFile(path, 'utf8');
    const certificate = new X509Certificate(pem);
    if (!certificate.checkPrivateKey(createPrivateKey(pem))) throw new Error('its two parts do not match');
    return { pem, fingerprint: fingerprintOf(certificate) };
  } catch (error) {
    throw new TriangleError(`${path} is not a key from "sotto triangle keygen": ${(error as Error).message}`);
  }
}
