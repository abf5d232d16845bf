import { ed25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64, toBase64 } from './base64';

const ED25519 = Uint8Array.of(1);
/** C2SP asks for at least 16. */
const MOST_SIGNATURES = 100;
const KEY_FORM = /^(scorebook\/[0-9a-f]{32})\+[0-9a-f]{8}\+([\w+/]{44})$/;

/** A log is named after its key, so a short name is enough to tell whose signature it bears. */
function nameOf(publicKey: Uint8Array): string {
  return `scorebook/${bytesToHex(sha256(publicKey)).slice(0, 32)}`;
}

function idOf(publicKey: Uint8Array): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(`${nameOf(publicKey)}\n`), ED25519, publicKey)).slice(0, 4);
}

interface Signature {
  readonly name: string;
  /** The key's id, and then the signature. */
  readonly bytes: Uint8Array;
}

/** Null unless it is a well-formed note. */
function partsOf(note: string): { body: string; signatures: Signature[] } | null {
  const split = note.lastIndexOf('\n\n');
  const lines = note.slice(split + 2).split('\n');
  if (split < 0 || lines.pop() !== '' || lines.length > MOST_SIGNATURES) return null;
  const signatures: Signature[] = [];
  for (const line of lines) {
    const [, name = '', encoded = ''] = /^— ([^\s+]+) (\S+)$/.exec(line) ?? [];
    const bytes = fromBase64(encoded);
    if (!bytes || bytes.length <= 4) return null;
    signatures.push({ name, bytes });
  }
  return { body: note.slice(0, split + 1), signatures };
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

  /** The lines of a note that this key signed; null for any other text. Other keys' signatures are ignored. */
  open(note: string): string[] | null {
    const { body = '', signatures = [] } = partsOf(note) ?? {};
    const id = bytesToHex(idOf(this.publicKey));
    const own = signatures.filter(({ name, bytes }) => name === this.name && bytesToHex(bytes.slice(0, 4)) === id);
    const signed =
      own.length > 0 &&
      own.every(
        ({ bytes }) =>
          bytes.length === 68 && ed25519.verify(bytes.slice(4), utf8ToBytes(body), this.publicKey, { zip215: false }),
      );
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

  /** Another secret, which only the key's holder can make and which tells nothing about the key. */
  derive(purpose: string): string {
    return bytesToHex(hmac(sha256, this.secret, utf8ToBytes(purpose)));
  }

  sign(lines: readonly string[]): string {
    const body = lines.map((line) => `${line}\n`).join('');
    const signature = concatBytes(this.id, ed25519.sign(utf8ToBytes(body), this.secret));
    return `${body}\n— ${this.verifier.name} ${toBase64(signature)}\n`;
  }
}
