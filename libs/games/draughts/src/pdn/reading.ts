import type { BySeat, ReadOptions } from '@scorebook/games-core';
import { tagOf, type ReadingDialect } from '@scorebook/series';
import type { DraughtsPlay } from '../game/play';
import { draughtsRules } from '../rules';
import { variantOf } from '../variants';
import { namedVariant } from './game-types';
import { likelyVariants, readingsAs } from './interpretations';
import { PDN_LEXICON } from './lexicon';
import { joinSplitJumps } from './split-jumps';

export function sideTags(variant: string): BySeat<'White' | 'Black'> {
  return variantOf(variant).firstColour === 'white' ? ['White', 'Black'] : ['Black', 'White'];
}

export function pdnReading(options: ReadOptions): ReadingDialect<DraughtsPlay> {
  // An unknown variant is ignored, since the option may be meant for chess files in the same run.
  const asked = draughtsRules.variants.find((variant) => variant === options.variant);
  let previous: string | undefined;
  return {
    rules: draughtsRules,
    lexicon: PDN_LEXICON,
    interpret(game) {
      const named = namedVariant(game);
      if (named && 'refused' in named) return named.refused;
      const known = named?.played ?? asked;
      if (known) return readingsAs(game, known, false);
      const [likeliest = draughtsRules.variants[0], ...others] = likelyVariants(game, previous);
      return [...readingsAs(game, likeliest, true), ...others.flatMap((other) => readingsAs(game, other, true))];
    },
    names(game, variant) {
      const [first, second] = sideTags(variant);
      return [tagOf(game, first) ?? tagOf(game, 'P1'), tagOf(game, second) ?? tagOf(game, 'P2')];
    },
    tidy(game) {
      game.moves = joinSplitJumps(game.moves);
    },
    settled(variant) {
      previous = variant;
    },
  };
}
