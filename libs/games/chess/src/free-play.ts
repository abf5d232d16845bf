import { seriesFreePlay } from '@scorebook/series';
import { whyImpossible } from './impossible';
import { chessMessages } from './messages';
import { chessRules } from './rules';

export const chessFreePlay = /* @__PURE__ */ seriesFreePlay(chessRules, {
  messages: chessMessages,
  whyImpossible,
  arrowsOf: ({ from, to }) => [[from, to]],
});
