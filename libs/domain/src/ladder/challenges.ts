import {
  checkChallenge,
  lastDayFrom,
  refuseOnLadder as refuse,
  seatsFor,
  type Challenge,
  type Position,
} from '@scorebook/formats-ladder';
import { ok, type Refused, type Result } from '@scorebook/games-core';
import { holds, type Actor } from '../member/actor';
import type { TournamentDecision } from '../tournament/decision';
import { playsFor } from '../tournament/entrants';
import type { TournamentEvent } from '../tournament/events';
import { settle } from '../tournament/settle';
import { findFixture, type TournamentState } from '../tournament/state';
import { closeChallenge, namesOf, openGame, recordRefusal } from './endings';
import { ladderOf, openLadderOf } from './ladder-state';

/** Players act for themselves, and an arbiter for anyone but their own opponent. */
function checkActsFor(state: TournamentState, actor: Actor, player: string, opponent: string): Refused | null {
  if (playsFor(state, actor.id, player)) return null;
  if (playsFor(state, actor.id, opponent)) return refuse('challenge-of-opponent');
  return holds(actor, 'arbiter') ? null : refuse('not-your-challenge');
}

function accept(decision: TournamentDecision, position: Position, challenge: Challenge, white?: string): void {
  const game = openGame(decision, seatsFor(position, challenge, white));
  decision.record(
    { type: 'tournament.challenge-accepted', data: { ...namesOf(challenge), game } },
    { type: 'tournament.deadline-set', data: { fixture: game, deadline: challenge.lastDay } },
  );
}

export interface ChallengeRequest {
  /** The challenger, then the defender. */
  readonly players: readonly [string, string];
  /** By default, an arbiter who is neither of the two records a challenge that both have agreed to. */
  readonly accepted?: boolean;
}

export function makeChallenge(
  decision: TournamentDecision,
  actor: Actor,
  { players: [challenger, defender], accepted }: ChallengeRequest,
): Result<TournamentEvent[]> {
  const { state, when } = decision;
  const opened = openLadderOf(state);
  if (!opened.ok) return opened;
  const position = opened.value;
  const agreed = accepted ?? !playsFor(state, actor.id, challenger);
  const fault =
    checkActsFor(state, actor, challenger, defender) ??
    (agreed ? checkActsFor(state, actor, defender, challenger) : null) ??
    checkChallenge(position, challenger, defender, when.day);
  if (fault) return fault;

  const [number, lastDay] = [position.book.challengesMade + 1, lastDayFrom(position, when.day)];
  const challenge = { number, challenger, defender, madeAt: when.at, lastDay, game: null };
  decision.record({ type: 'tournament.challenge-made', data: { ...namesOf(challenge), deadline: lastDay } });
  if (agreed) accept(decision, position, challenge);
  return ok(settle(decision));
}

export type Answer =
  | { readonly answer: 'accept'; readonly movesFirst?: boolean }
  | { readonly answer: 'refuse' | 'withdraw' }
  /** `begun` holds its match if that is being played online. */
  | { readonly answer: 'cancel'; readonly note: string | null; readonly begun: ReadonlySet<string> };

function callOff(
  decision: TournamentDecision,
  actor: Actor,
  challenge: Challenge,
  { note, begun }: Extract<Answer, { answer: 'cancel' }>,
): Result<TournamentEvent[]> {
  const { state, when } = decision;
  if (!holds(actor, 'arbiter')) return refuse('cancelled-by-arbiter');
  if ([challenge.challenger, challenge.defender].some((player) => playsFor(state, actor.id, player)))
    return refuse('own-challenge');
  const fixture = findFixture(state, challenge.game ?? '');
  if (begun.has(fixture?.match ?? '')) return refuse('challenge-in-play');
  closeChallenge(decision, challenge, { end: 'cancelled', day: when.day, note });
  return ok(settle(fixture ? decision.remove(fixture) : decision));
}

/** Accepting a second time changes nothing. */
export function answerChallenge(
  decision: TournamentDecision,
  actor: Actor,
  number: number,
  request: Answer,
): Result<TournamentEvent[]> {
  const { state, when } = decision;
  const found = ladderOf(state);
  if (!found.ok) return found;
  const position = found.value;
  const challenge = position.book.open.find((each) => each.number === number);
  if (!challenge) return refuse(number > position.book.challengesMade ? 'challenge-not-found' : 'challenge-over');
  if (request.answer === 'cancel') return callOff(decision, actor, challenge, request);

  const { challenger, defender } = challenge;
  const [player, opponent] = request.answer === 'withdraw' ? [challenger, defender] : [defender, challenger];
  const fault = checkActsFor(state, actor, player, opponent);
  if (fault) return fault;
  if (challenge.game !== null) return request.answer === 'accept' ? ok([]) : refuse('challenge-accepted');

  if (request.answer === 'accept') {
    if (request.movesFirst !== undefined && position.terms.firstMove !== 'choice') return refuse('colour-not-chosen');
    accept(decision, position, challenge, request.movesFirst ? defender : challenger);
  } else if (request.answer === 'refuse')
    recordRefusal(decision, position, challenge, { end: 'refused', day: when.day });
  else closeChallenge(decision, challenge, { end: 'withdrawn', day: when.day });
  return ok(settle(decision));
}
