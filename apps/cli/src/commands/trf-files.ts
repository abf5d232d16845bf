import { createReadStream } from 'node:fs';
import { competitionMessages, readTrf, type TrfFinding, type TrfTournament } from '@scorebook/competition';
import { decodeText } from '@scorebook/files/text';
import { Wording, type Worded } from '@scorebook/messages';
import type { FileFailure } from './audit-report';
import { knowsEncoding, wholeOf } from './open-file';
import { printable, printLines } from './print-lines';
import { isFileError, UNREADABLE, whyUnreadable } from './unreadable';

/** Several times the largest tournament that can be read. */
const MOST_BYTES = 32 * 1024 * 1024;

export interface TrfOptions {
  readonly encoding?: string;
  readonly json?: boolean;
}

export interface TrfFile {
  /** The argument as given. */
  readonly file: string;
  readonly tournament: TrfTournament;
  readonly statesRounds: boolean;
}

/** What a command makes of one tournament: the lines to print, or a fault, which makes the exit code 1. */
export type TrfAnswer = { readonly lines: readonly string[] } | { readonly error: FileFailure };

type Outcome = TrfAnswer & { readonly findings?: readonly Worded<TrfFinding>[] };
type Command = (input: TrfFile) => TrfAnswer | Promise<TrfAnswer>;

/**
 * Runs a command on each TRF file and returns the exit code: 1 for a fault in a file, 2 for an unreadable file.
 * Standard output has only answers, since programs read it. Warnings, and faults in words, go to standard error.
 */
export async function forEachTrf(files: readonly string[], options: TrfOptions, command: Command): Promise<number> {
  if (!(await knowsEncoding(options.encoding))) return 2;
  const english = await Wording.load('en', competitionMessages);
  let exitCode = 0;
  for (const file of files) {
    const outcome = await answer(file, command, english, options.encoding);
    const { findings = [] } = outcome;
    const errors = findings.filter(({ severity }) => severity === 'error');
    for (const { severity, line, message, code } of findings) {
      if (severity === 'warning' || !options.json)
        complain(`${file}: ${severity} at line ${line}: ${message} [${code}]`);
    }
    if ('lines' in outcome) {
      await printLines(options.json ? outcome.lines : outcome.lines.map(printable));
      continue;
    }
    const { error } = outcome;
    exitCode = Math.max(exitCode, error.code === UNREADABLE ? 2 : 1);
    if (options.json)
      await printLines([JSON.stringify({ file, error, ...(errors.length > 0 && { findings: errors }) })]);
    else if (errors.length === 0) complain(`${file}: ${error.message}`);
  }
  return exitCode;
}

export function complain(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

async function answer(file: string, command: Command, english: Wording, encoding?: string): Promise<Outcome> {
  const text = await readText(file, encoding);
  if (typeof text !== 'string') return { error: text };
  const { tournament, statesRounds, findings: found } = readTrf(text);
  const findings = found.map((finding) => english.word(finding));
  if (tournament) return { ...(await command({ file, tournament, statesRounds })), findings };
  const first = findings.find(({ severity }) => severity === 'error');
  if (!first) throw new Error('A TRF file was refused without an error.');
  return { error: { code: first.code, message: `Line ${first.line}: ${first.message}` }, findings };
}

async function readText(file: string, encoding?: string): Promise<string | FileFailure> {
  try {
    const bytes = await wholeOf(createReadStream(file), MOST_BYTES);
    if (!bytes) return { code: 'too-large', message: 'The file is too large to be a TRF file.' };
    const decoded = decodeText(bytes, encoding);
    if (decoded.ok) return decoded.value.text;
    return { code: 'not-text', message: 'This is not a text file. Export the event as TRF.' };
  } catch (error) {
    if (!isFileError(error)) throw error;
    return { code: UNREADABLE, message: whyUnreadable(error) };
  }
}
