import { isDecided, turnedRound, type HandResult, type MatchEvent, type ResultClaimed } from '@scorebook/domain';
import type { BySeat } from '@scorebook/games-core';
import type { SeatedMatch } from './reports';

type Outcome = Pick<HandResult, 'players' | 'length' | 'winner' | 'score'>;

function winnerIn({ players, winner }: Outcome): string | null {
  return winner === null ? null : players[winner];
}

/** A score that only one side gives contradicts nothing. */
function agree(given: Outcome, other: Outcome): boolean {
  if (winnerIn(given) !== winnerIn(other) || given.length !== other.length) return false;
  if (given.length === 1 || !given.score || !other.score) return true;
  const score = given.players[0] === other.players[0] ? other.score : turnedRound(other.score);
  // Only the loser's score is compared, since some sources cap the winner's at the length of the match.
  const loser = given.winner === 0 ? 1 : 0;
  return given.length === 0 ? String(score) === String(given.score) : score[loser] === given.score[loser];
}

/** As `agree`, and with the same colours: with the other colours it would be the return game. */
function equal(given: Outcome, other: Outcome, { state }: SeatedMatch): boolean {
  return agree(given, other) && (!state.game.hasColours || given.players[0] === other.players[0]);
}

/** Replaces the player ids that a match was stored with by those that the players have after any merges. */
function renamed(outcome: Outcome, { state, players }: SeatedMatch): Outcome {
  const turned = outcome.players[0] === state.players[1] || outcome.players[1] === state.players[0];
  const seats: BySeat<string> = turned ? [players[1], players[0]] : players;
  return { ...outcome, players: seats };
}

function outcomeOf({ state: { settings, result }, players }: SeatedMatch): Outcome {
  return { players, length: settings.length, winner: result?.winner ?? null, score: result?.score ?? null };
}

function wonAlike(given: HandResult, stored: readonly SeatedMatch[]): SeatedMatch[] {
  return stored.filter((each) => {
    if (!isDecided(each.state) || winnerIn(outcomeOf(each)) !== winnerIn(given)) return false;
    const { playedOn, claim } = each.state;
    // A match that is dated only by its month has to be equal in everything else.
    return (
      playedOn === given.playedOn ||
      (equal(given, outcomeOf(each), each) && (claim ?? given).playedOn === given.playedOn)
    );
  });
}

// The callers pass only matches of the same players and game: those of the result's day, and boards dated by its month.

/** The stored match for which this same result has been typed in before. */
export function findRepeated(given: HandResult, stored: readonly SeatedMatch[]): SeatedMatch | undefined {
  return wonAlike(given, stored).find((each) => {
    const { claim } = each.state;
    return claim && [outcomeOf(each), renamed(claim, each)].some((outcome) => equal(given, outcome, each));
  });
}

/** The likeliest match from a file or a tournament that no typed-in result has been linked to yet. */
export function findUnclaimed(given: HandResult, stored: readonly SeatedMatch[]): SeatedMatch | undefined {
  const free = wonAlike(given, stored).filter(
    ({ state }) => !state.claim && (state.fixture || state.origin !== 'online'),
  );
  return (
    free.find((each) => equal(given, outcomeOf(each), each)) ??
    free.find((each) => agree(given, outcomeOf(each))) ??
    free[0]
  );
}

/** A results table's row with only a winner is stored as a match to 1. This gives it the typed-in length and score. */
function completion({ state, players }: SeatedMatch, given: HandResult): ResultClaimed['completes'] {
  const { game, settings, origin, fixture } = state;
  if (game.hasColours || origin !== 'result-only' || fixture || settings.length !== 1 || given.length === 1) return;
  const longer = game.settings({ variant: settings.variant, length: given.length });
  const score = given.score && (given.players[0] === players[0] ? given.score : turnedRound(given.score));
  return longer.ok ? { settings: longer.value, score } : undefined;
}

/**
 * Links a typed-in result to this stored match. With `counts`, it also fills in the day, length and score that the
 * match lacks.
 */
export function claimMatch(stored: SeatedMatch, given: HandResult, counts: boolean): MatchEvent[] {
  const { playedOn } = given;
  const completes = counts ? completion(stored, given) : undefined;
  return [
    { type: 'match.result-claimed', data: { ...given, counts, completes } },
    ...(counts && playedOn !== stored.state.playedOn ? [{ type: 'match.dated', data: { playedOn } } as const] : []),
  ];
}

/**
 * The result that a confirmation records: the report's, with the score from the `second` report if the first gave none.
 */
export function secondedReport({ state, players }: SeatedMatch, second?: HandResult): HandResult {
  if (!state.report) throw new Error(`Match ${state.id} has no open report`);
  const { length, winner, score, playedOn, order } = state.report;
  const added = second?.score && (second.players[0] === players[0] ? second.score : turnedRound(second.score));
  return { players, length, winner, score: score ?? added ?? null, playedOn, order };
}

/**
 * An open report of the same game. Another person's report may have the colours reversed, since a slip is likelier than
 * a second game.
 */
export function findReported(
  given: HandResult,
  reports: readonly SeatedMatch[],
  whose: 'own' | 'others',
): SeatedMatch | undefined {
  const first = (alike: typeof equal): SeatedMatch | undefined =>
    reports.find((each) => each.state.report && alike(given, renamed(each.state.report, each), each));
  return first(equal) ?? (whose === 'others' ? first(agree) : undefined);
}
