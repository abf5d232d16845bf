import type { ImportedMatch, ImportReport } from '@scorebook/contracts';
import { finalScore, inPoints, nameKey, resultOfGame } from '@scorebook/domain';
import type { FoundMatch } from '@scorebook/games';
import type { BySeat, Finding, Sentence } from '@scorebook/games-core';
import { shownResult } from '../matches/replay.query';
import { sentenceIn, wordedIn } from '../platform/language';
import type { People } from '../platform/people';
import { refusal, type RefusalError } from '../platform/refusals';
import { digestOf } from '../platform/secrets';
import type { Upload } from './read-upload';

/** A report line with ids in place of names and both languages, as it may be kept in a receipt. */
export type ReportEntry = Omit<ImportedMatch, 'people' | 'problem' | 'games'> & {
  readonly players: BySeat<string> | null;
  readonly problem: Sentence | null;
  readonly games: readonly (Omit<ImportedMatch['games'][number], 'findings'> & {
    readonly findings: readonly Finding[];
  })[];
};

/** The same for the same match, however the file was saved, renamed or cut into parts. */
export function fingerprintOf({ game, match }: FoundMatch): string {
  const { settings, names, playedOn, tags, games } = match;
  return digestOf(
    JSON.stringify([
      game.kind,
      settings,
      names.map(nameKey),
      playedOn,
      tags.Event,
      tags.Round,
      games.map(({ facts }) => facts),
    ]),
  );
}

export function namelessFingerprintOf({ game, match: { settings, playedOn, tags, games } }: FoundMatch): string {
  return digestOf(JSON.stringify([game.kind, settings, playedOn, tags.Round, games.map(({ facts }) => facts)]));
}

function isError({ severity }: Finding): boolean {
  return severity === 'error';
}

/**
 * An illegal move is kept and flagged. A match that is cut off is not, since the whole file would later add it a second
 * time, and neither is one of which nothing could be read.
 */
export function whyUnreadable({ match: { games } }: FoundMatch): RefusalError | null {
  const errors = games.flatMap(({ findings }) => findings.filter(isError));
  const nothingRead = games.every(({ plies }) => plies === 0);
  const fatal = errors.find(({ code }) => code === 'truncated') ?? (nothingRead ? errors[0] : undefined);
  return fatal
    ? refusal('record-unreadable', { line: fatal.line, cause: fatal.message }, { cause: fatal.hungarian })
    : null;
}

export function reportEntry(
  { game, match }: FoundMatch,
  outcome: Pick<ReportEntry, 'status'> & Partial<ReportEntry>,
): ReportEntry {
  return {
    matchId: null,
    problem: null,
    players: null,
    kind: game.kind,
    variant: match.settings.variant,
    length: match.settings.length,
    score: inPoints(game, finalScore({ game, read: match })),
    games: match.games.map(({ number, line, plies, facts, findings }) => ({
      game: number,
      line,
      legal: !findings.some(isError),
      plies,
      result: shownResult(game, resultOfGame(facts)),
      findings,
    })),
    ...outcome,
  };
}

export async function reportOf(
  { filename, language = 'en' }: Upload,
  entries: readonly ReportEntry[],
  people: People,
): Promise<ImportReport> {
  const person = await people.lookUp(entries.flatMap(({ players }) => players ?? []));
  const count = (status: ReportEntry['status']): number => entries.filter((entry) => entry.status === status).length;
  return {
    filename,
    added: count('added'),
    duplicates: count('duplicate'),
    refused: count('refused'),
    matches: entries.map(
      ({ status, matchId, kind, variant, length, score, players, problem, games }): ImportedMatch => ({
        status,
        matchId,
        kind,
        variant,
        length,
        score,
        problem: problem && sentenceIn(language, problem),
        games: games.map((game) => ({
          ...game,
          findings: game.findings.map((finding) => wordedIn(language, finding)),
        })),
        people: players && [person(players[0]), person(players[1])],
      }),
    ),
  };
}
