import { NO_TRAITS, type Format, type Traits } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';
import { tableOf } from './cards';
import { keizerMessages } from './messages';
import { pair } from './pair';
import { refuse } from './refusals';
import { check, explain } from './review';
import { fullRules, partsOf, RULES, type KeizerRules } from './rules';
import { rankingOf, workingOf } from './season';
import { standingsOf } from './standings';

const TRAITS: Traits = {
  ...NO_TRAITS,
  byRounds: true,
  paired: true,
  openEnded: true,
  absences: true,
  rankValues: true,
};

/** For a season of club nights: whoever is present plays, and a win is worth the value of the opponent's rank. */
export const keizer: Format<KeizerRules> = {
  id: 'keizer',
  rules: RULES,
  mostEntrants: LIMITS.tournamentPlayers,
  messages: keizerMessages,
  traits: () => TRAITS,
  usualRounds: () => LIMITS.swissRounds,
  usualTiebreaks: () => [],

  checkRules(rules) {
    const { byeShare: bye, excusedShare: excused, unexcusedShare: unexcused } = fullRules(rules);
    if (partsOf(unexcused) > partsOf(excused)) return refuse('unexcused-above-excused', { unexcused, excused });
    if (partsOf(excused) > partsOf(bye)) return refuse('absence-above-bye', { excused, bye });
    if (rules.tiebreaks.length > 0) return refuse('keizer-has-no-tiebreaks');
    return rules.corrections === 'fide' ? refuse('keizer-corrects-at-once') : null;
  },

  checkField: (count, { topValue: top = count }) => (top < count ? refuse('top-value-too-low', { top, count }) : null),
  plan: () => ({ fixtures: [] }),
  pairer: { pair, check, explain },
  goesOn: ({ published, rules }) => published < rules.rounds,
  lateEntry: () => ({}),
  tables: (stage) => [tableOf(stage)],
  standings: standingsOf,

  explainScore(stage, entrant) {
    const ranked = rankingOf(stage).find(({ card }) => card.id === entrant);
    return ranked ? workingOf(ranked, stage.rules) : null;
  },
};
