import { fixtureId, type PlannedFixture } from '@scorebook/competition';
import { NO_TRAITS, type Field, type Format, type Traits } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';
import { arenaMessages } from './messages';
import { arenaEnd, arenaFold, arenaProgress } from './progress';
import { queueOf } from './queue';
import { refuseArena } from './refusals';
import { ARENA_RULES, type ArenaRules } from './rules';
import { ARENA_POINTS } from './score';
import { placesOf, tableOf } from './standings';
import { REST_MS } from './waves';

const TRAITS: Traits = { ...NO_TRAITS, continuous: true, openEntry: true, tieRules: ['shared'] };

/** Neighbours in the seeding meet first. With an odd number, the last waits. */
function firstGames({ entrants, lot }: Field<ArenaRules>): PlannedFixture[] {
  return Array.from({ length: Math.floor(entrants.length / 2) }, (_, index) => {
    const board = index + 1;
    const [white = '', black = ''] = lot(`board ${board}`, entrants.slice(2 * index, 2 * board));
    return {
      id: fixtureId('main', 1, board),
      section: 'main',
      round: 1,
      board,
      sources: [{ player: white }, { player: black }],
    };
  });
}

/** A timed online evening, in which players are paired again as soon as they are free. */
export const arena: Format<ArenaRules> = {
  id: 'arena',
  rules: ARENA_RULES,
  mostEntrants: LIMITS.tournamentPlayers,
  fewestEntrants: 0,
  messages: arenaMessages,
  traits: () => TRAITS,
  usualRounds: () => 1,
  usualTiebreaks: () => ['TPR'],
  usualScoring: ARENA_POINTS,
  usualClock: (kind) =>
    kind === 'backgammon' ? { type: 'delay', delay: 8 } : { type: 'increment', seconds: 180, increment: 2 },
  matchTerms: ({ berserk }) => ({ berserk, backToBack: true }),

  checkRules({ tiebreaks, scoringTenths: { win, draw, loss } }, { clock }) {
    if (!clock || clock.type === 'days') return refuseArena('arena-needs-clock');
    if (win !== 20 || draw !== 10 || loss !== 0) return refuseArena('arena-scoring-fixed');
    return tiebreaks.some((tiebreak) => tiebreak !== 'TPR') ? refuseArena('arena-tiebreak-fixed') : null;
  },

  plan: (field) => ({ fixtures: firstGames(field) }),
  lateEntry: ({ closed }) => (closed ? null : {}),
  fold: arenaFold,

  /** A game is watched from its pairing on, for a player who does not come. */
  dueAt(stage) {
    const paired = Object.values(arenaProgress(stage)?.pairedAt ?? {});
    const rested = (queueOf(stage)[1]?.since ?? Infinity) + REST_MS;
    const due = Math.min(stage.closed ? Infinity : (arenaEnd(stage) ?? Infinity), rested, ...paired);
    return Number.isFinite(due) ? { at: new Date(due).toISOString() } : null;
  },

  tables: (stage) => [tableOf(stage)],
  standings: (stage) => placesOf(stage),
};
