import { ARCHIVE_FORMAT, fingerprintOf, RECORD_FORMAT } from '@scorebook/ledger';
import type { ClubOutcome } from './replay/club/club-judge';
import { requireComparable, requireExpected, type Expectations } from './expectations';
import { Damage, type Fault } from './fault';
import { ArchiveChecker } from './files/archive-checker';
import type { Entry } from './files/event-reader';
import { PORTABLE_HASHING, type Hashing } from './files/hashing';
import { linesOf, parseFields, type Line } from './files/lines';
import { RecordChecker } from './files/record-checker';
import type { FileChecker, SignedLog } from './files/signed-log';
import { withMissingLinks } from './missing-links';
import type { MissingLink } from './replay/dice-checker';
import type { MatchOutcome, TournamentOutcome } from './replay/outcomes';
import type { PairingRemark } from './replay/pairings/remarks';
import { Replay } from './replay/replay';
import type { Tally } from './replay/tally';
import { statementsOn, type Statements } from './statements';

export interface Failed {
  readonly ok: false;
  readonly fault: Fault;
}

export interface Sound extends Statements, Pick<SignedLog, 'kind' | 'subject' | 'events'> {
  readonly ok: true;
  readonly fault: null;
  readonly key: string;
  readonly fingerprint: string;
  readonly tally: Tally;
  readonly missingLinks: readonly MissingLink[];
  /** Of a match's record. */
  readonly match: MatchOutcome | null;
  readonly tournaments: readonly TournamentOutcome[];
  readonly pairings: readonly PairingRemark[];
  /** Of an archive. */
  readonly club: ClubOutcome | null;
}

export type Verdict = Failed | Sound;

type Chunks = Parameters<typeof linesOf>[0];

function checkerFor(first: Line, replay: Replay, hashing: Hashing, earlierSize?: number): FileChecker {
  const header = parseFields(first.text);
  if (!header) throw new Damage(first, first.text.startsWith('{"scorebook"') ? 'broken-line' : 'foreign-file');
  const { scorebook, format } = header;
  if (scorebook === 'receipt') throw new Damage(first, 'receipt-alone');
  if (scorebook !== 'record' && scorebook !== 'archive') throw new Damage(first, 'foreign-file');
  const known = scorebook === 'record' ? RECORD_FORMAT : ARCHIVE_FORMAT;
  if (format !== known) throw new Damage(first, Number(format) > known ? 'newer-format' : 'broken-line');
  if (scorebook === 'archive') replay.expectWholeLog();
  const onEvent = (entry: Entry): void => replay.take(entry);
  return scorebook === 'record'
    ? new RecordChecker(header, onEvent, earlierSize)
    : new ArchiveChecker(first, header, onEvent, hashing, earlierSize);
}

async function readLog(chunks: Chunks, replay: Replay, hashing: Hashing, earlierSize?: number): Promise<SignedLog> {
  let checker: FileChecker | undefined;
  let last = 1;
  for await (const line of linesOf(chunks)) {
    if (checker) checker.take(line);
    else checker = checkerFor(line, replay, hashing, earlierSize);
    last = line.line;
  }
  const log = checker?.end();
  if (!log) throw new Damage({ line: last }, checker ? 'cut-off' : 'foreign-file');
  return log;
}

/**
 * Checks a record or an archive in one pass. Damage to the file is reported before a breach of the rules, since events
 * that the club never signed say nothing about the club.
 */
export async function verify(
  chunks: Chunks,
  expected: Expectations = {},
  hashing = PORTABLE_HASHING,
): Promise<Verdict> {
  const replay = new Replay();
  try {
    const log = await readLog(chunks, replay, hashing, expected.receipt?.size);
    requireExpected(log, expected);
    const { tally, missingLinks, match, tournaments, pairings, club } = replay.end(log);
    // Last, so that a fault in the record is reported in preference to a receipt that cannot be compared.
    requireComparable(log, expected);
    const { kind, subject, events, key, head } = log;
    const file = { kind, subject, events, key: key.text, fingerprint: fingerprintOf(head) };
    return {
      ok: true,
      fault: null,
      ...file,
      tally,
      missingLinks,
      match,
      tournaments,
      pairings,
      club,
      ...withMissingLinks(statementsOn(log, tally, expected), missingLinks),
    };
  } catch (error) {
    if (error instanceof Damage) return { ok: false, fault: error.fault };
    throw error;
  }
}
