import type { RoundEntry } from '@scorebook/competition';
import {
  NO_TRAITS,
  rankedBy,
  roundEntryOf,
  scoringOf,
  tablePlaces,
  type CommonRules,
  type Format,
  type Stage,
  type Table,
  type Traits,
} from '@scorebook/formats-core';
import { LIMITS, SEATS, type Refused } from '@scorebook/games-core';
import { dueDayOf } from './due';
import { ladderFold } from './fold';
import { ladderMessages } from './messages';
import { positionOf } from './position';
import { refuse } from './refusals';
import { LADDER_RULES, termsOf, type LadderRules } from './rules';

const TRAITS: Traits = { ...NO_TRAITS, continuous: true, anyOrder: true, tieRules: ['shared'] };

function checkRules(rules: CommonRules & LadderRules): Refused | null {
  const { reach, onDraw, onRefusal, refusalDrop } = termsOf(rules);
  if (reach === 1 && onDraw !== 'stay') return refuse('draw-cannot-climb');
  if (onRefusal === 'loss' && refusalDrop > 1) return refuse('drop-without-rule', { rungs: refusalDrop });
  return rules.tiebreaks.length > 0 ? refuse('ladder-has-no-ties') : null;
}

/** Each row has its player's games one after the other. */
function tableOf(stage: Stage<LadderRules>): Table {
  const rows = new Map<string | null, (RoundEntry | null)[]>(stage.entrants.map((id) => [id, []]));
  for (const fixture of stage.fixtures) {
    if (!fixture.result || fixture.result.type === 'double-forfeit') continue;
    for (const seat of SEATS) rows.get(fixture.players[seat])?.push(roundEntryOf(stage, fixture, seat));
  }
  const length = Math.max(0, ...[...rows.values()].map((row) => row.length));
  const players = stage.entrants.map((id) => ({
    id,
    rating: stage.entryOf(id)?.rating ?? null,
    rounds: Array.from({ length }, (_, index) => rows.get(id)?.[index] ?? null),
  }));
  return { system: 'round-robin', players, scoring: scoringOf(stage.rules), plannedRounds: length, byGame: true };
}

/** A standing order of players, who climb by beating someone above them. */
export const ladder: Format<LadderRules> = {
  id: 'ladder',
  rules: LADDER_RULES,
  mostEntrants: LIMITS.tournamentPlayers,
  fewestEntrants: 0,
  messages: ladderMessages,
  fold: ladderFold,
  traits: () => TRAITS,
  usualRounds: () => 1,
  usualTiebreaks: () => [],
  checkRules,
  plan: () => ({ fixtures: [] }),
  lateEntry: () => ({}),
  tables: (stage) => [tableOf(stage)],

  dueAt(stage) {
    const position = positionOf(stage);
    const day = position && dueDayOf(position);
    return day ? { day } : null;
  },

  /** By rung. Those who have left share the place after the last. */
  standings(stage) {
    const order = positionOf(stage)?.order ?? stage.entrants;
    const rungs = new Map(order.map((player, index) => [player, index]));
    const rungOf = (player: string): number => rungs.get(player) ?? order.length;
    return rankedBy(stage, tablePlaces(stage, tableOf(stage)), (a, b) => rungOf(a.player) - rungOf(b.player));
  },
};
