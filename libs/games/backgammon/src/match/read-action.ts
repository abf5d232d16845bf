import { ok, type GameAction, type Result } from '@scorebook/games-core';
import type { BackgammonAction } from '../model';
import { refuse } from '../refusals';
import { WIN_LEVELS } from './actions';

export function readAction({ type, move, level }: GameAction): Result<BackgammonAction> {
  switch (type) {
    case 'roll':
    case 'double':
    case 'take':
    case 'drop':
    case 'beaver':
    case 'decline-resignation':
    case 'ready':
    case 'stop':
      return ok({ type });
    case 'move':
      return typeof move === 'string' ? ok({ type, move }) : refuse('move-missing');
    case 'resign':
    case 'accept-resignation': {
      const asked = type === 'resign' && level === undefined ? 1 : level;
      const known = WIN_LEVELS.find((candidate) => candidate === asked);
      return known ? ok({ type, level: known }) : refuse('bad-resignation-level');
    }
    default:
      return refuse('unknown-action');
  }
}
