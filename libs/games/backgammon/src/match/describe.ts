import type { Params, Seat, Step } from '@scorebook/games-core';
import { formatDice, isDouble } from '../checkers/dice';
import { formatPlay } from '../checkers/notation';
import type { BackgammonFact, BackgammonState } from '../model';
import { openerOf } from './evolve';

const STEP_CODES = {
  doubled: 'double',
  taken: 'take',
  beavered: 'beaver',
  raccooned: 'raccoon',
  dropped: 'drop',
  'resignation-declined': 'decline-resignation',
  'resignation-accepted': 'accept-resignation',
  stopped: 'stop',
} as const;

function step(seat: Seat | null, code: string, params: Params = {}): Step {
  return { seat, code, params };
}

export function describeFact(before: BackgammonState, fact: BackgammonFact): Step | null {
  switch (fact.type) {
    case 'opening-rolled':
      if (isDouble(fact.dice)) return step(null, 'opening-tie', { die: fact.dice[0] });
      return step(openerOf(fact.dice), 'opening', { dice: formatDice(fact.dice) });
    case 'doubled-automatically':
      return step(null, 'automatic-double', { value: fact.value });
    case 'rolled':
      return step(fact.seat, 'roll', { dice: formatDice(fact.dice) });
    case 'played': {
      if (fact.board) return step(fact.seat, 'set-up');
      const dice = before.dice ? formatDice(before.dice) : '';
      if (fact.steps.length === 0) return step(fact.seat, 'no-play', { dice });
      return step(fact.seat, 'play', { dice, move: formatPlay(before.board, fact.seat, fact.steps) });
    }
    case 'doubled':
    case 'taken':
    case 'beavered':
    case 'raccooned':
      return step(fact.seat, STEP_CODES[fact.type], { value: fact.value });
    case 'dropped':
    case 'resignation-declined':
    case 'resignation-accepted':
    case 'stopped':
      return step(fact.seat, STEP_CODES[fact.type]);
    case 'resignation-offered':
      return step(fact.seat, 'resign', { level: fact.level });
    case 'position-set':
      return step(null, 'set-up');
    case 'game-ended':
      return step(fact.winner, 'win', { points: fact.points, level: fact.level, reason: fact.reason });
    case 'game-started':
    case 'readied':
      return null;
  }
}
