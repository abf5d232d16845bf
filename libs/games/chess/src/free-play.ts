import { seriesFreePlay } from '@scorebook/series';
import { whyImpossible } from './impossible';
import { chessRules } from './rules';

export const chessFreePlay = /* @__PURE__ */ seriesFreePlay(chessRules, {
  whyImpossible,
  arrowsOf: ({ from, to }) => [[from, to]],
});
