import { isAscii } from 'node:buffer';
import { createRequire } from 'node:module';
import { StringDecoder } from 'node:string_decoder';
import { ok, type Result } from '@scorebook/games-core';
import type Iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';
import { refuse } from './refusals';

export interface DecodedText {
  /** With `\n` line ends. */
  readonly text: string;
  readonly encoding: string;
}

/** Each further one would be mistaken for these in a file with few accents. */
export const USUAL_ENCODINGS = ['utf-8', ...[1250, 1251, 1252, 1254, 1257].map((page) => `windows-${page}`)];
const DETECTED = [...USUAL_ENCODINGS, 'ascii', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

const SAMPLE_BYTES = 256 * 1024;
const PIECE_BYTES = 64 * 1024;
const ASCII_LINES = /(?:^|[\n\r])[^\x80-\xff]*(?:[\n\r]|$)/g;
const LONG_ASCII = /([^\x80-\xff]{30})[^\x80-\xff]+([^\x80-\xff]{30})/g;

// Loaded on first use: they take longer to load than a command takes to read a file, and an ASCII one needs neither.
const load = createRequire(import.meta.url);
const iconv = (): typeof Iconv => load('iconv-lite') as typeof Iconv;
const chardet = (): typeof Jschardet.chardet => (load('jschardet') as typeof Jschardet).chardet;

/** Gives the name as it is reported. */
export function checkEncoding(encoding: string): Result<string> {
  return iconv().encodingExists(encoding) && !/hex|base|binary/i.test(encoding)
    ? ok(encoding.toLowerCase())
    : refuse('unknown-encoding', { encoding, examples: USUAL_ENCODINGS.join(', ') });
}

/**
 * What the detector is shown of a file: the lines that are not plain ASCII. It weighs only 16 kB, and takes moves and
 * tags for Western text, so among them it would misread Czech or Russian names.
 */
export class EncodingSample {
  private sample = '';
  /** Lines of UTF-16, which has zero bytes, cannot be told apart before it is decoded. */
  private keepsAll: boolean | undefined;

  get isFull(): boolean {
    return this.sample.length > SAMPLE_BYTES;
  }

  add(bytes: Uint8Array): this {
    this.keepsAll ??= bytes.subarray(0, 1024).includes(0);
    for (let at = 0; at < bytes.length && !this.isFull; at += PIECE_BYTES) {
      const piece = Buffer.from(bytes.buffer, bytes.byteOffset + at, Math.min(PIECE_BYTES, bytes.length - at));
      if (this.keepsAll) this.sample += piece.toString('latin1');
      else if (!isAscii(piece))
        this.sample += piece.toString('latin1').replace(ASCII_LINES, '\n').replace(LONG_ASCII, '$1$2');
    }
    return this;
  }

  detect(): Result<string> {
    if (this.sample === '') return ok('utf-8');
    const bytes = Buffer.from(this.sample, 'latin1');
    const { encoding } = chardet().detect(bytes, { includeEncodings: DETECTED, maxBytes: SAMPLE_BYTES });
    if (!encoding) return refuse('not-text');
    // The detector has one name for both byte order marks, which iconv-lite takes for the little-endian one.
    if (encoding === 'UTF-16') return ok(bytes[0] === 0xfe ? 'utf-16-be' : 'utf-16-le');
    return ok(encoding.toLowerCase().replace(/^(ascii|utf-8-sig)$/, 'utf-8'));
  }
}

/** Turns a file's bytes, in pieces cut anywhere, into text with `\n` line ends. */
export class Decoder {
  private readonly stream: { write(bytes: Uint8Array): string; end(): string | undefined };
  private afterCarriageReturn = false;

  constructor(encoding: string) {
    this.stream = encoding === 'utf-8' ? new StringDecoder() : iconv().getDecoder(encoding);
  }

  push(bytes: Uint8Array): string {
    return this.tidy(this.stream.write(bytes));
  }

  end(): string {
    return this.tidy(this.stream.end() ?? '');
  }

  /** Joined files carry byte order marks in the middle, and DOS editors close a file with Ctrl-Z. */
  private tidy(text: string): string {
    if (text === '') return text;
    const fresh = this.afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.afterCarriageReturn = text.endsWith('\r');
    return fresh.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\x1a', '');
  }
}

export function encodingOf(bytes: Uint8Array, chosen?: string): Result<string> {
  return chosen === undefined ? new EncodingSample().add(bytes).detect() : checkEncoding(chosen);
}

/** Refuses with `unknown-encoding` or `not-text`. */
export function decodeText(bytes: Uint8Array, chosen?: string): Result<DecodedText> {
  const encoding = encodingOf(bytes, chosen);
  if (!encoding.ok) return encoding;
  const decoder = new Decoder(encoding.value);
  return ok({ text: decoder.push(bytes) + decoder.end(), encoding: encoding.value });
}
