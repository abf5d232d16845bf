import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { Receipt } from '@scorebook/event-store';
import { refusal } from '../refusals/refusals';

export interface Idempotency {
  readonly key: string;
  /** The method, the path and the body. */
  readonly request: readonly (string | Buffer)[];
}

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/**
 * Makes and reads the receipt of one request. Requests can hold passwords and outcomes can hold sign-in links, so both
 * are stored under the client's key, which the server does not keep.
 */
export class ReceiptSeal {
  readonly command: string;
  private readonly digest: string;
  private readonly cipherKey: Buffer;

  constructor(actor: string, { key, request }: Idempotency) {
    const derive = (...parts: readonly (string | Buffer)[]): Buffer =>
      parts.reduce((hmac, part) => hmac.update(part).update('\n'), createHmac('sha256', `${actor}\n${key}`)).digest();
    this.command = derive('command').toString('hex').slice(0, 32);
    this.digest = derive('request', ...request).toString('hex');
    this.cipherKey = derive('outcome');
  }

  seal(outcome: unknown): Receipt {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.cipherKey, nonce);
    const text = Buffer.concat([cipher.update(JSON.stringify({ outcome })), cipher.final()]);
    return { digest: this.digest, outcome: Buffer.concat([nonce, cipher.getAuthTag(), text]).toString('base64') };
  }

  open<Outcome>({ digest, outcome }: Receipt): Outcome {
    if (digest !== this.digest) throw refusal('idempotency-key-reused');
    const sealed = Buffer.from(outcome, 'base64');
    const decipher = createDecipheriv(CIPHER, this.cipherKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const text = Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return (JSON.parse(text.toString()) as { outcome: Outcome }).outcome;
  }
}
