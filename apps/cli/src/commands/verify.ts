import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { NATIVE_HASHING } from '@scorebook/files/hashing';
import type { Result } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import { readKey, readReceipt, verify, verifyMessages, type Expectations } from '@scorebook/verify';
import { printable, printLines } from './print-lines';
import { isFileError, UNREADABLE, whyUnreadable } from './unreadable';
import { jsonVerdict, plainVerdict, type Lists } from './verify-report';

export interface VerifyOptions extends Lists {
  readonly receipt?: string;
  readonly key?: string;
  readonly json?: boolean;
}

const LONGEST_RECEIPT_BYTES = 10_000;
const PROGRESS_FROM_BYTES = 5_000_000;

/** Ends the command before there is a verdict. */
class Unusable extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A flag's value is the thing itself, or a file that holds it. */
async function readFlag<Value>(
  flag: string,
  given: string,
  read: (text: string) => Result<Value>,
  english: Wording,
): Promise<Value> {
  let found = read(given);
  const file = found.ok ? null : await stat(given).catch(() => null);
  if (file && !file.isDirectory() && file.size <= LONGEST_RECEIPT_BYTES) found = read(await readFile(given, 'utf8'));
  if (found.ok) return found.value;
  const { code, message } = english.word(found.refusal);
  throw new Unusable(code, `${flag} ${given}: ${file ? '' : 'There is no such file. '}${message}`);
}

async function* withProgress(file: string): AsyncGenerator<Uint8Array> {
  const { size } = await stat(file);
  const shows = process.stderr.isTTY && size >= PROGRESS_FROM_BYTES;
  let [done, shown] = [0, -1];
  try {
    for await (const bytes of createReadStream(file) as AsyncIterable<Buffer>) {
      yield bytes;
      done += bytes.length;
      const percent = Math.floor((100 * done) / size);
      if (shows && percent > shown) process.stderr.write(`\rChecking: ${(shown = percent)}%`);
    }
  } finally {
    if (shows) process.stderr.write('\r\x1b[K');
  }
}

/** Returns the exit code: 1 for any damage, 2 for wrong usage or an unreadable file. */
export async function runVerify(file: string, { receipt, key, json, ...asked }: VerifyOptions): Promise<number> {
  const english = await Wording.load('en', verifyMessages);
  try {
    const expected: Expectations = {
      receipt: receipt === undefined ? undefined : await readFlag('--receipt', receipt, readReceipt, english),
      key: key === undefined ? undefined : await readFlag('--key', key, readKey, english),
    };
    const verdict = await verify(withProgress(file), expected, NATIVE_HASHING);
    await printLines(
      json ? [jsonVerdict(file, verdict, english)] : plainVerdict(file, verdict, english, asked).map(printable),
    );
    return verdict.ok ? 0 : 1;
  } catch (error) {
    const unusable = isFileError(error)
      ? new Unusable(UNREADABLE, `${error.path ?? file}: ${whyUnreadable(error)}`)
      : error;
    if (!(unusable instanceof Unusable)) throw error;
    const { code, message } = unusable;
    if (json) await printLines([JSON.stringify({ file, ok: false, error: { code, message } })]);
    else process.stderr.write(`${printable(message)}\n`);
    return code === 'altered-receipt' ? 1 : 2;
  }
}
