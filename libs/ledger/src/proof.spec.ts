import { createHash, createPublicKey, verify } from 'node:crypto';
import {
  auditPath,
  completeSubtrees,
  fingerprintOf,
  joinSubtrees,
  leafHash,
  openCheckpoint,
  readFingerprint,
  rootOf,
  signCheckpoint,
  SigningKey,
  VerifierKey,
  type Span,
} from '.';
import { rootFromPath } from './testing';

const sha = (...parts: Buffer[]) => createHash('sha256').update(Buffer.concat(parts)).digest();
const split = (n: number) => 2 ** Math.ceil(Math.log2(n) - 1);

/** The two definitions of RFC 6962, section 2.1, word for word and with none of the library's code. */
function mth(d: Buffer[]): Buffer {
  if (d.length === 0) return sha();
  if (d.length === 1) return sha(Buffer.of(0), d[0]!);
  return sha(Buffer.of(1), mth(d.slice(0, split(d.length))), mth(d.slice(split(d.length))));
}
function path(m: number, d: Buffer[]): Buffer[] {
  if (d.length === 1) return [];
  const k = split(d.length);
  return m < k ? [...path(m, d.slice(0, k)), mth(d.slice(k))] : [...path(m - k, d.slice(k)), mth(d.slice(0, k))];
}

const data = Array.from({ length: 70 }, (_, n) => sha(Buffer.from(`event ${n}`)));
const hashes = data.map((each) => each.toString('hex'));
const hashOf = ({ start, end }: Span) => mth(data.slice(start, end)).toString('hex');

describe('the Merkle tree', () => {
  it('has the root of the definition at every size', () => {
    for (let size = 0; size <= data.length; size++) {
      expect(rootOf(hashes.slice(0, size))).toBe(hashOf({ start: 0, end: size }));
      expect(joinSubtrees(completeSubtrees({ start: 0, end: size }).map(hashOf))).toBe(hashOf({ start: 0, end: size }));
    }
  });

  it.each([1, 2, 3, 7, 8, 13, 33])('has the audit paths of the definition with %i leaves', (size) => {
    for (let leaf = 0; leaf < size; leaf++) {
      const spans = auditPath(leaf, size);
      const hash = leafHash(hashes[leaf]!);
      expect(spans.map(hashOf)).toEqual(path(leaf, data.slice(0, size)).map((each) => each.toString('hex')));
      expect(rootFromPath(leaf, hash, spans, hashOf)).toBe(hashOf({ start: 0, end: size }));
      const left = spans.filter(({ start }) => start < leaf);
      expect(rootFromPath(leaf, hash, left, hashOf)).toBe(hashOf({ start: 0, end: leaf + 1 }));
    }
  });
});

describe('a checkpoint', () => {
  const key = new SigningKey('07'.repeat(32));
  const head = { size: 70, root: rootOf(hashes) };
  const note = signCheckpoint(key, head);

  it('is a signed note that other software can check', () => {
    const [name = '', id, ...rest] = key.verifier.text.split('+');
    const publicKey = Buffer.from(rest.join('+'), 'base64');
    const body = `${name}\n70\n${mth(data).toString('base64')}\n`;
    expect(note.startsWith(`${body}\n— ${name} `)).toBe(true);
    const signature = Buffer.from(note.split(' ').at(-1)!, 'base64');
    expect([id, id]).toEqual([signature, sha(Buffer.from(`${name}\n`), publicKey)].map((b) => b.toString('hex', 0, 4)));
    const jwk = { kty: 'OKP', crv: 'Ed25519', x: publicKey.subarray(1).toString('base64url') };
    expect(verify(null, Buffer.from(body), createPublicKey({ key: jwk, format: 'jwk' }), signature.subarray(4))).toBe(
      true,
    );
  });

  it('opens beside the signatures of unknown keys, but not beside a bad one of its own', () => {
    const [body, own] = note.split('\n\n');
    const foreign = signCheckpoint(new SigningKey('08'.repeat(32)), head).split('\n\n')[1];
    const sameName = `— ${key.verifier.name} ${Buffer.alloc(76, 1).toString('base64')}\n`;
    const bad = signCheckpoint(key, { ...head, size: 71 }).split('\n\n')[1];
    const opened = (...lines: unknown[]) => openCheckpoint(key.verifier, `${body}\n\n${lines.join('')}`);
    expect([opened(own, foreign), opened(foreign, sameName, own)]).toEqual([head, head]);
    expect([opened(foreign), opened(own, bad), opened(own, 'no signature\n'), opened()]).toEqual(Array(4).fill(null));
  });

  it('opens with its key alone, and not with any character changed', () => {
    expect(openCheckpoint(VerifierKey.read(key.verifier.text)!, note)).toEqual(head);
    expect(openCheckpoint(new SigningKey('08'.repeat(32)).verifier, note)).toBeNull();
    const changed = (text: string, at: number) =>
      text.slice(0, at) + (text[at] === 'a' ? 'b' : 'a') + text.slice(at + 1);
    for (let at = 0; at < note.length; at += 3) expect(openCheckpoint(key.verifier, changed(note, at))).toBeNull();
    for (let at = 0; at < key.verifier.text.length; at++)
      expect(VerifierKey.read(changed(key.verifier.text, at))).toBeNull();
  });
});

it('reads a fingerprint as people copy it', () => {
  const fingerprint = fingerprintOf({ size: 412, root: `00443214c74254b635cf${'f'.repeat(44)}` });
  expect(fingerprint).toBe('412-01234-56789-ABCDE-FZZZZ');
  expect(readFingerprint(' 412 oI234 56789–abcde fzzzz\n')).toEqual({ size: 412, fingerprint });
  expect(readFingerprint('412-01234-56789-ABCDE')).toBeNull();
});
