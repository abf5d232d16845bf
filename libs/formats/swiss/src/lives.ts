import { isLoss, type Crosstable } from '@scorebook/competition';
import {
  isGone,
  NO_TRAITS,
  pairingRulesOf,
  presentIn,
  rankedBy,
  tablePlaces,
  type Format,
  type Place,
  type Stage,
  type Traits,
} from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';
import { NOTED_RULES, paired, PAIRED_RULES, tableOf, type PairedRules } from './paired';

export interface LivesRules extends PairedRules {
  readonly lives: number;
}

const MOST_LIVES = 10;

const TRAITS: Traits = { ...NO_TRAITS, byRounds: true, paired: true, openEnded: true, trf: true };

/** The round in which each entrant who has no life left lost the last one. */
function eliminated({ players }: Crosstable, { lives }: Pick<LivesRules, 'lives'>): Map<string, number> {
  return new Map(
    players.flatMap(({ id, rounds }) => {
      const round = rounds.flatMap((entry, index) => (isLoss(entry) ? index + 1 : []))[lives - 1];
      return round === undefined ? [] : [[id, round] as const];
    }),
  );
}

/** The numbers of lives with which nobody in the table played on after losing the last. */
function livesFitting(table: Crosstable): number[] {
  return Array.from({ length: MOST_LIVES }, (_, index) => index + 1).filter((lives) => {
    const out = eliminated(table, { lives });
    return table.players.every(({ id, rounds }) =>
      rounds.slice(out.get(id) ?? Infinity).every((entry) => entry === null || entry.type === 'bye'),
    );
  });
}

/** Whoever lasted longer comes first. When the last players all stayed away, nobody has won. */
function standings(stage: Stage<LivesRules>): Place[] {
  const table = tableOf(stage);
  const outIn = eliminated(table, stage.rules);
  const rows = tablePlaces(stage, table).map((row) => ({ ...row, out: row.out || outIn.has(row.player) }));
  const lasted = ({ out, round }: Place): number => (out ? round : Number.MAX_SAFE_INTEGER);
  const placed = rankedBy(stage, rows, (a, b) => lasted(b) - lasted(a) || a.rank - b.rank);

  const last = placed.filter(
    (row) => stage.entryOf(row.player)?.status !== 'disqualified' && placed[0] && lasted(row) === lasted(placed[0]),
  );
  const roundsOf = new Map(table.players.map(({ id, rounds }) => [id, rounds]));
  const stayedAway = ({ player, out, round }: Place): boolean => {
    const entry = roundsOf.get(player)?.[round - 1];
    return out && entry?.type === 'forfeit' && entry.outcome === 'loss';
  };
  return last.every(stayedAway)
    ? placed.map((row) => (last.includes(row) ? { ...row, rank: last.length } : row))
    : placed;
}

/** A Swiss that is paired by losses, and goes on until one entrant has a life left. */
export const lives: Format<LivesRules> = {
  ...paired,
  id: 'lives',
  rules: {
    lives: {
      type: 'count',
      min: 1,
      max: MOST_LIVES,
      usual: 2,
      always: true,
      description: 'The number of losses that puts a player out; 2 by default',
    },
    ...PAIRED_RULES,
  },
  trf: {
    system: 'swiss',
    notedRules: [...NOTED_RULES, 'lives'],
    remark: 'Paired by the number of losses, and not by the Dutch system.',
    openRule: { name: 'lives', choices: livesFitting },
  },
  traits: () => TRAITS,
  usualRounds: () => LIMITS.swissRounds,
  plan: () => ({ fixtures: [] }),

  nextPairing(stage) {
    const table = tableOf(stage);
    const out = eliminated(table, stage.rules);
    const present = presentIn(stage).filter((entrant) => !out.has(entrant));
    return { ...pairingRulesOf(stage), method: 'lives', table, present };
  },

  goesOn(stage) {
    const { published, rules, entrants, entryOf } = stage;
    if (published >= rules.rounds) return false;
    if (published === 0) return true;
    const out = eliminated(tableOf(stage), rules);
    return entrants.filter((entrant) => !out.has(entrant) && !isGone(entryOf(entrant))).length > 1;
  },

  eliminated,
  standings,
};
