import { rankPlayers } from '@scorebook/competition';
import { isGone, rankedBy, type Place, type Stage, type Table } from '@scorebook/formats-core';
import type { ArenaRules } from './rules';
import { ARENA_POINTS } from './score';
import { sheetsOf, type SheetLine } from './sheets';

/** What an entrant without a rating counts as, in performances and pairings. */
export const UNRATED_AS = 1500;

type Sheets = ReadonlyMap<string, readonly SheetLine[]>;

export function tableOf(stage: Stage<ArenaRules>, sheets: Sheets = sheetsOf(stage)): Table {
  const length = Math.max(0, ...[...sheets.values()].map((sheet) => sheet.length));
  const players = [...sheets].map(([id, sheet]) => ({
    id,
    rating: stage.entryOf(id)?.rating ?? null,
    rounds: Array.from({ length }, (_, index) => sheet[index]?.entry ?? null),
  }));
  const scoring = { ...ARENA_POINTS, pairingBye: 0 };
  return { system: 'swiss', players, scoring, plannedRounds: length, byGame: true };
}

/** FIDE's performance rating, which one unrated entrant would otherwise void for all. */
function performances(table: Table): Map<string, number | null> {
  const players = table.players.map((player) => ({ ...player, rating: player.rating ?? UNRATED_AS }));
  return new Map(rankPlayers({ ...table, players }, ['TPR']).map((row) => [row.player, row.tiebreaks.TPR ?? null]));
}

/** By points, then performance. Whoever has played comes before whoever has not. */
export function placesOf(stage: Stage<ArenaRules>, sheets: Sheets = sheetsOf(stage)): Place[] {
  const performance = performances(tableOf(stage, sheets));
  const places = [...sheets].map(([player, sheet]): Place => {
    const count = (wanted: string): number => sheet.filter(({ outcome }) => outcome === wanted).length;
    return {
      player,
      rank: 0,
      points: sheet.reduce((sum, { points }) => sum + points, 0),
      tiebreaks: { TPR: performance.get(player) ?? null },
      decidedBy: null,
      won: count('win'),
      drawn: count('draw'),
      lost: count('loss'),
      section: 'main',
      round: Math.min(1, sheet.length),
      out: isGone(stage.entryOf(player)),
      wonSection: false,
    };
  });
  const level = ({ tiebreaks }: Place): number => tiebreaks.TPR ?? Number.MIN_SAFE_INTEGER;
  const ranked = rankedBy(stage, places, (a, b) => b.points - a.points || level(b) - level(a));
  const separated = new Set(
    ranked
      .filter((each, at) => ranked[at - 1]?.points === each.points && ranked[at - 1]?.rank !== each.rank)
      .map(({ points }) => points),
  );
  return ranked.map((place) => (separated.has(place.points) ? { ...place, decidedBy: 'TPR' } : place));
}
