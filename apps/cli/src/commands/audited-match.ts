import type { ReadGame, ReadMatch } from '@scorebook/games-core';

export type AuditedGame = Pick<ReadGame, 'number' | 'plies' | 'summary' | 'findings'>;

/** As much of a match as an audit prints, which is little enough to pass between threads. */
export interface AuditedMatch extends Pick<ReadMatch, 'names' | 'outcome' | 'playedOn'> {
  readonly kind: string;
  readonly games: readonly AuditedGame[];
}

/** `gamesBefore` counts the file's games before the section that this match was read from. */
export function audited(kind: string, match: Omit<AuditedMatch, 'kind'>, gamesBefore = 0): AuditedMatch {
  const { names, outcome, playedOn } = match;
  const games = match.games.map(({ number, plies, summary, findings }) => ({
    number: gamesBefore + number,
    plies,
    summary,
    findings,
  }));
  return { kind, names, outcome, playedOn, games };
}
