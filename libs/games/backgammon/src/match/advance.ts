import { LIMITS, type Chance } from '@scorebook/games-core';
import { isDouble } from '../checkers/dice';
import { canPlay } from '../checkers/legal-plays';
import type { BackgammonFact, BackgammonState } from '../model';
import { gameWonAtPlyLimit, isCrawfordNext, outcomeOf } from './scoring';

export function advance(state: BackgammonState, chance: Chance): readonly BackgammonFact[] {
  if (outcomeOf(state)) return [];
  if (isGameDue(state)) {
    return [{ type: 'game-started', game: state.game + 1, score: state.score, crawford: isCrawfordNext(state) }];
  }
  if (state.phase === 'opening') return [openingRoll(state, chance)];
  const { board, turn, dice } = state;
  if (state.phase === 'to-roll' && turn !== null && state.plies >= LIMITS.pliesPerGame)
    return [gameWonAtPlyLimit(state, turn)];
  return dice && turn !== null && !canPlay(board, turn, dice) ? [{ type: 'played', seat: turn, steps: [] }] : [];
}

function isGameDue({ game, phase, settings, ready }: BackgammonState): boolean {
  return game === 0 || (phase === 'game-over' && (settings.length > 0 || ready.every(Boolean)));
}

function openingRoll({ draws: n, openingRolls, settings, cube }: BackgammonState, chance: Chance): BackgammonFact {
  const dice = chance.dice(n);
  return isDouble(dice) && openingRolls.length < settings.automaticDoubles
    ? { type: 'doubled-automatically', value: cube.value * 2, dice, n }
    : { type: 'opening-rolled', dice, n };
}
