import type { Refused } from '@scorebook/games-core';
import { seriesFreePlay } from '@scorebook/series';
import { KING } from './board/pieces';
import { isCrownedOn, nameOf } from './board/squares';
import { numberAfter, type DraughtsPlay } from './game/play';
import { draughtsMessages } from './messages';
import { refuse } from './refusals';
import { draughtsRules } from './rules';

function whyImpossible({ position: { geometry, tops, turn } }: DraughtsPlay): Refused | null {
  if (!tops.some((piece) => piece !== 0 && !(piece & turn))) return refuse('mover-has-no-pieces');
  // A man can be freed from a column on the far row, and a parachutist can land there.
  if (geometry.variant.columns || geometry.variant.parachutists) return null;
  const square = tops.findIndex((piece, at) => piece !== 0 && !(piece & KING) && isCrownedOn(geometry, piece, at));
  return square < 0 ? null : refuse('uncrowned-man', { square: nameOf(geometry, square) });
}

export const draughtsFreePlay = /* @__PURE__ */ seriesFreePlay(draughtsRules, {
  messages: draughtsMessages,
  moveNumber: numberAfter,
  whyImpossible,
  arrowsOf({ routes: [route] }) {
    const path = route?.path ?? [];
    return path.slice(1).map((to, index) => [path[index] ?? to, to]);
  },
});
