import { seatsFor, type Challenge, type ChallengeEnd, type Position } from '@scorebook/formats-ladder';
import type { TournamentDecision } from '../tournament/decision';
import { findFixture } from '../tournament/state';

export function namesOf({ number, challenger, defender }: Challenge): {
  challenge: number;
  player: string;
  opponent: string;
} {
  return { challenge: number, player: challenger, opponent: defender };
}

/** Opens the challenge's fixture, and gives its id. */
export function openGame(decision: TournamentDecision, seats: [string, string]): string {
  const [game = ''] = decision.addFixtures([seats]);
  const fixture = findFixture(decision.state, game);
  if (fixture) decision.open(fixture, seats);
  return game;
}

interface Ending {
  readonly end: ChallengeEnd;
  readonly day: string;
  readonly game?: string;
  readonly note?: string | null;
}

export function closeChallenge(
  decision: TournamentDecision,
  challenge: Challenge,
  { end, day, game, note = null }: Ending,
): TournamentDecision {
  const data = { ...namesOf(challenge), end, day, game: game ?? null, note };
  return decision.record({ type: 'tournament.challenge-closed', data });
}

/** It ends as a forfeit, which an arbiter can correct like any result if the game was played after all. */
export function forfeitChallenge(
  decision: TournamentDecision,
  challenge: Challenge,
  ending: Required<Omit<Ending, 'note'>>,
  winner: string | null,
): void {
  const type = winner === null ? 'double-forfeit' : 'forfeit';
  closeChallenge(decision, challenge, ending).record({
    type: 'tournament.result-recorded',
    data: { fixture: ending.game, type, winner, score: null, source: 'rules', note: null, ownResult: false },
  });
}

export function recordRefusal(
  decision: TournamentDecision,
  position: Position,
  challenge: Challenge,
  ending: Pick<Ending, 'end' | 'day'>,
): void {
  const { onRefusal, refusalDrop: rungs } = position.terms;
  if (onRefusal === 'loss') {
    const game = openGame(decision, seatsFor(position, challenge, undefined));
    return forfeitChallenge(decision, challenge, { ...ending, game }, challenge.challenger);
  }
  closeChallenge(decision, challenge, ending).record({
    type: 'tournament.rungs-dropped',
    data: { player: challenge.defender, rungs, cause: 'refusal', day: ending.day },
  });
}
