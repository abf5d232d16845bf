import type { Findings } from './findings';
import type { TrfTournament } from './model';
import { PLAYER_COLUMNS, type PlayerRecord } from './player-record';
import type { Records } from './records';

// The rating column of a player's record is FIDE's. The ratings that a tournament itself goes by are written as TRF-2026
// writes national ones, under a code that is no federation's, so that a checker gets the same order and tie-breaks.

export const OWN_LIST = 'CLB';

/** The rating for the player's own record. */
export function columnRating(own: number | null, fideRating: number | null | undefined): number | null {
  return fideRating === undefined ? own : fideRating;
}

/** `records` are the players' own, in the order of the table. None is needed where the two ratings are the same. */
export function ownRatingLines({ table, players }: TrfTournament, records: readonly string[]): string[] {
  const fide = new Map(players.map(({ id, fideRating }) => [id, fideRating]));
  if (table.players.every(({ id, rating }) => columnRating(rating, fide.get(id)) === rating)) return [];
  const [first, last] = PLAYER_COLUMNS.rating;
  return [
    `172 ${OWN_LIST} NRO`,
    ...table.players.map(({ rating }, at) => {
      const figure = rating ? String(Math.min(Math.round(rating), 9999)) : '';
      return `${OWN_LIST}${records[at]?.slice(OWN_LIST.length, first - 1)}${figure.padStart(last - first + 1)}`.trimEnd();
    }),
  ];
}

export function withOwnRatings(players: PlayerRecord[], records: Records, findings: Findings): PlayerRecord[] {
  const lines = records(OWN_LIST);
  if (lines.length === 0) return players;
  const own = new Map<string, number | null>();
  for (const { text, line } of lines) {
    const field = (name: 'id' | 'rating'): string =>
      text.slice(PLAYER_COLUMNS[name][0] - 1, PLAYER_COLUMNS[name][1]).trim();
    if (/^\d+$/.test(field('id')) && /^\d*$/.test(field('rating')))
      own.set(String(Number(field('id'))), Number(field('rating')) || null);
    else findings.omit('national-ratings', line, OWN_LIST);
  }
  return players.map((record) => ({
    ...record,
    player: { ...record.player, fideRating: record.rating },
    rating: own.get(record.player.id) ?? null,
  }));
}
