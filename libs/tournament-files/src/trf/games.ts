import { commonDate } from '@scorebook/calendar';
import type { RoundEntry, TrfDetails, TrfTournament } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import type { FixtureOutcome } from '../events/outcomes';
import { fixturesOf, playersIn, roundsHeld } from './schedule';

type Entry = RoundEntry | null | undefined;

export interface TrfGame {
  readonly round: number;
  /** By start number, like the outcome's. */
  readonly players: BySeat<string>;
  readonly outcome: FixtureOutcome | null;
}

export function outcomeOf(white: Entry, black: Entry, [first, second]: BySeat<string>): FixtureOutcome | null {
  if (!white || !black || white.type === 'bye' || black.type === 'bye' || white.outcome === null) return null;
  const winner = white.outcome === 'win' ? first : black.outcome === 'win' ? second : null;
  const unrated = [white, black].some((entry) => entry.type === 'game' && entry.unrated);
  const losers = [first, second].filter((_, seat) => winner === null && [white, black][seat]?.outcome === 'loss');
  if (white.type === 'game')
    return { type: 'played', winner, ...(losers.length > 0 && { losers }), ...(unrated && { unrated }) };
  return { type: winner === null ? 'double-forfeit' : 'forfeit', winner };
}

/** Each game once, round by round. */
export function trfGames({ table }: TrfTournament): TrfGame[] {
  const rounds = new Map(table.players.map(({ id, rounds }) => [id, rounds]));
  return Array.from({ length: roundsHeld(table) }, (_, index) =>
    fixturesOf(table, index + 1, String).flatMap((fixture): TrfGame | [] => {
      const [white, black] = playersIn(fixture);
      if (!white || !black) return [];
      const outcome = outcomeOf(rounds.get(white)?.[index], rounds.get(black)?.[index], [white, black]);
      return { round: index + 1, players: [white, black], outcome };
    }),
  ).flat();
}

/** The first round is on an event's first day, and the last on its last. */
export function dayAtEdge({ details, table }: TrfTournament, round: number, today: string): string | null {
  const days = [round === 1 && details.startDate, round === table.plannedRounds && details.endDate];
  return days.find((day) => day && day <= today) || null;
}

/**
 * A round without a date of its own has what the event's first and last day have in common, or the year of the one given.
 * That goes for the first and the last too, since games are rated by date and must stay in the order of their rounds.
 */
export function dateOfRound(
  { roundDates, startDate, endDate }: TrfDetails,
  round: number,
  today: string,
): string | null {
  const span = startDate && endDate ? commonDate([startDate, endDate]) : (startDate ?? endDate)?.slice(0, 4);
  return [roundDates?.[round - 1], span].find((date) => date && date <= today) ?? null;
}
