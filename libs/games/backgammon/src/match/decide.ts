import { ok, otherSeat, type Chance, type GameAction, type Result, type Seat } from '@scorebook/games-core';
import { hasBorneOff } from '../checkers/board';
import { parsePlay } from '../checkers/judge-play';
import type { BackgammonAction, BackgammonFact, BackgammonState, WinLevel } from '../model';
import { refuse } from '../refusals';
import { isBetweenGames, isGameInPlay, toPlay, wasDeclined } from './actions';
import { whyNoBeaver, whyNoDouble } from './cube';
import { evolve } from './evolve';
import { readAction } from './read-action';
import { gameWon, gameWonByBearingOff, outcomeOf } from './scoring';

type Decision = Result<readonly BackgammonFact[]>;

export function decide(state: BackgammonState, seat: Seat, request: GameAction, chance: Chance): Decision {
  const read = readAction(request);
  if (!read.ok) return read;
  const action = read.value;
  if (outcomeOf(state)) return refuse('match-over');
  if (action.type === 'ready' || action.type === 'stop') return betweenGames(state, seat, action.type);
  if (!isGameInPlay(state)) return refuse('no-game-in-play');
  if (action.type === 'resign') return offerResignation(state, seat, action.level);
  if (action.type === 'accept-resignation') return answerResignation(state, seat, action.level);
  if (action.type === 'decline-resignation') return answerResignation(state, seat, null);

  if (toPlay(state) !== seat || state.resignation?.by === seat) return refuse('not-your-turn');
  const decision = state.cubeOffer ? answerDouble(state, seat, action) : takeTurn(state, seat, action, chance);
  return decision.ok && state.resignation ? ok([{ type: 'resignation-declined', seat }, ...decision.value]) : decision;
}

function betweenGames(state: BackgammonState, seat: Seat, type: 'ready' | 'stop'): Decision {
  if (!isBetweenGames(state)) return refuse('game-in-play');
  if (type === 'stop') return ok([{ type: 'stopped', seat }]);
  return state.ready[seat] ? refuse('already-ready') : ok([{ type: 'readied', seat }]);
}

function offerResignation(state: BackgammonState, seat: Seat, level: WinLevel): Decision {
  if (state.resignation) return refuse('resignation-pending');
  if (wasDeclined(state, seat, level)) return refuse('resignation-repeated');
  return ok([{ type: 'resignation-offered', seat, level }]);
}

function answerResignation(state: BackgammonState, seat: Seat, accepted: WinLevel | null): Decision {
  const offer = state.resignation;
  if (!offer || offer.by === seat) return refuse('no-resignation-offered');
  if (accepted === null) return ok([{ type: 'resignation-declined', seat }]);
  if (accepted !== offer.level) return refuse('resignation-level-differs', { level: offer.level });
  return ok([{ type: 'resignation-accepted', seat }, gameWon(state, seat, 'resign', offer.level)]);
}

function answerDouble(state: BackgammonState, seat: Seat, action: BackgammonAction): Decision {
  const value = state.cube.value * 2;
  switch (action.type) {
    case 'take':
      return ok([{ type: 'taken', seat, value }]);
    case 'drop':
      return ok([{ type: 'dropped', seat }, gameWon(state, otherSeat(seat), 'drop', 1)]);
    case 'beaver':
      return whyNoBeaver(state) ?? ok([{ type: 'beavered', seat, value: value * 2 }]);
    default:
      return refuse('answer-the-double');
  }
}

function takeTurn(state: BackgammonState, seat: Seat, action: BackgammonAction, chance: Chance): Decision {
  switch (action.type) {
    case 'roll':
      if (state.dice) return refuse('already-rolled');
      return ok([{ type: 'rolled', seat, dice: chance.dice(state.draws), n: state.draws }]);
    case 'double':
      if (state.dice) return refuse('already-rolled');
      return whyNoDouble(state, seat) ?? ok([{ type: 'doubled', seat, value: state.cube.value * 2 }]);
    case 'move':
      return move(state, seat, action.move);
    default:
      return refuse('no-double-offered');
  }
}

function move(state: BackgammonState, seat: Seat, text: string): Decision {
  if (!state.dice) return refuse('roll-first');
  const steps = parsePlay(state.board, seat, state.dice, text);
  if (!steps.ok) return steps;
  const played: BackgammonFact = { type: 'played', seat, steps: steps.value };
  const after = evolve(state, played);
  return ok(hasBorneOff(after.board, seat) ? [played, gameWonByBearingOff(after, seat)] : [played]);
}
