import { foldedText } from '@scorebook/domain';
import { SEATS } from '@scorebook/games-core';
import { groupedBy } from '@scorebook/records';
import type { FilePerson } from '../source/source';
import { editionsOf } from './editions';
import type { RowBye, RowGame } from './read-row';

export interface EventRows {
  /** The places of its games among all the games. */
  readonly indexes: readonly number[];
  readonly byes: readonly RowBye[];
}

/** The people in these rows, each under the first spelling of their name. */
export function peopleOf(rows: readonly (RowGame | RowBye)[]): FilePerson[] {
  const people = new Map<string, { name: string; games: number }>();
  const count = (key: string, name: string, games: number): void => {
    const person = people.get(key) ?? { name, games: 0 };
    person.games += games;
    people.set(key, person);
  };
  for (const row of rows)
    if ('game' in row) for (const seat of SEATS) count(row.game.people[seat], row.names[seat], 1);
    else count(row.person, row.name, 0);
  return [...people].map(([key, person]) => ({
    key,
    ...person,
    aliases: [],
    outsideId: null,
    born: null,
    child: false,
  }));
}

export function eventsOf(rows: readonly (RowGame | RowBye)[]): EventRows[] {
  let games = 0;
  const placed = rows.map((row) => {
    if ('bye' in row) return { ...row, round: String(row.round), people: [row.person], index: null, bye: row };
    const { event, playedOn, round, people } = row.game;
    return { event: event ?? '', playedOn, round, people, index: games++, bye: null };
  });
  const keys = new Map(
    [...new Set(placed.map(({ event }) => event))].map((name) => [
      name,
      foldedText(name)
        .replace(/[\s.,:;'’"–—-]+/g, ' ')
        .trim(),
    ]),
  );
  return [...groupedBy(placed, ({ event }) => keys.get(event) ?? '')]
    .flatMap(([name, own]) => (name ? editionsOf(name, own) : []))
    .map((own) => ({ indexes: own.flatMap(({ index }) => index ?? []), byes: own.flatMap(({ bye }) => bye ?? []) }));
}
