import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, toBase64 } from './base64';

const ED25519 = Uint8Array.of(1);
const KEY_FORM = /^(scorebook\/[0-9a-f]{32})\+[0-9a-f]{8}\+([\w+/]{44})$/;

/** A log is named after its key, so a short name is enough to tell whose signature it bears. */
function nameOf(publicKey: Uint8Array): string {
  return `scorebook/${bytesToHex(sha256(publicKey)).slice(0, 32)}`;
}

function idOf(publicKey: Uint8Array): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(`${nameOf(publicKey)}\n`), ED25519, publicKey)).slice(0, 4);
}

/** The public half of a club's key. It checks notes in the C2SP signed-note format. */
export class VerifierKey {
  readonly name: string;
  /** `NAME+ID+KEY`, as C2SP writes a verifier key. */
  readonly text: string;

  constructor(private readonly publicKey: Uint8Array) {
    this.name = nameOf(publicKey);
    this.text = `${this.name}+${bytesToHex(idOf(publicKey))}+${toBase64(concatBytes(ED25519, publicKey))}`;
  }

  static read(text: string): VerifierKey | null {
    const bytes = fromBase64(KEY_FORM.exec(text)?.[2] ?? '');
    const key = bytes?.length === 33 ? new VerifierKey(bytes.slice(1)) : null;
    return key?.text === text ? key : null;
  }

  /** The lines of a note that this key signed; null for any other text. */
  open(note: string): string[] | null {
    const [, body = '', name, encoded = ''] = /^((?:[^\n]+\n)+)\n— (\S+) (\S+)\n$/.exec(note) ?? [];
    const signature = fromBase64(encoded);
    const signed =
      name === this.name &&
      signature?.length === 68 &&
      bytesToHex(signature.slice(0, 4)) === bytesToHex(idOf(this.publicKey)) &&
      ed25519.verify(signature.slice(4), utf8ToBytes(body), this.publicKey, { zip215: false });
    return signed ? body.slice(0, -1).split('\n') : null;
  }
}

export class SigningKey {
  readonly verifier: VerifierKey;
  private readonly secret: Uint8Array;
  private readonly id: Uint8Array;

  /** From 32 random bytes in hex. */
  constructor(secret: string) {
    this.secret = hexToBytes(secret);
    const publicKey = ed25519.getPublicKey(this.secret);
    this.verifier = new VerifierKey(publicKey);
    this.id = idOf(publicKey);
  }

  sign(lines: readonly string[]): string {
    const body = lines.map((line) => `${line}\n`).join('');
    const signature = concatBytes(this.id, ed25519.sign(utf8ToBytes(body), this.secret));
    return `${body}\n— ${this.verifier.name} ${toBase64(signature)}\n`;
  }
}
