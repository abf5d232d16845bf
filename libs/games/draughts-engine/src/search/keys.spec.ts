import { DRAUGHTS_VARIANTS, draughtsRules } from '@scorebook/draughts';
import { randomGame } from '../testing/games';
import { keyAfter, keyOf } from './keys';

it.each(DRAUGHTS_VARIANTS)('keeps a key for each position of %s, move by move', (variant) => {
  const plays = randomGame(variant, 5);
  const keys = plays.map(({ position }) => keyOf(position, 1));
  const followed = plays
    .slice(1)
    .map(({ position, lastRoute }, ply) => keyAfter(keys[ply]!, plays[ply]!.position, lastRoute!, position, 1));
  expect(followed).toEqual(keys.slice(1));
  expect(new Set(keys).size).toBe(new Set(plays.map((play) => draughtsRules.position(play))).size);
});
