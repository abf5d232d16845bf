import type { PlayerEntered, TournamentEvent } from './events';
import { recordedFormat } from './stages';
import { entryOf, type Entry, type StateFields, type TournamentState } from './state';

export function newEntry(person: string): Entry {
  return {
    number: 1,
    late: false,
    persons: [person],
    status: 'active',
    checkedIn: false,
    rating: null,
    table: null,
    byes: {},
    credits: 0,
    absences: {},
    enteredAfter: 0,
    leftAfter: null,
  };
}

/** Who plays for a late entrant. */
export function identityOf(state: TournamentState, { player, partner, follows }: PlayerEntered): Partial<Entry> {
  const earlier = follows === undefined ? undefined : entryOf(state, follows);
  if (earlier) return { persons: earlier.persons, number: earlier.number + 1, table: earlier.table };
  return partner === undefined ? {} : { persons: [player, partner] };
}

type Field = Pick<TournamentState, 'players' | 'entries'>;

export function without({ players, entries }: Field, gone: readonly string[]): Field {
  const isGone = new Set(gone);
  return {
    players: players.filter((player) => !isGone.has(player)),
    entries: Object.fromEntries(Object.entries(entries).filter(([player]) => !isGone.has(player))),
  };
}

/** Only a draft shows these rounds: those of the start are recorded when check-in closes. */
export function withRoundsToSuit(
  { format, rules }: TournamentState,
  field: Partial<Field> & Pick<Field, 'players'>,
): Partial<StateFields> {
  if (!rules.roundsSuitField) return field;
  return { ...field, rules: { ...rules, rounds: recordedFormat(format).usualRounds(field.players.length, rules) } };
}

export function closedCheckIn(
  state: TournamentState,
  { missing, rounds, lengths }: Extract<TournamentEvent, { type: 'tournament.check-in-closed' }>['data'],
): Partial<StateFields> {
  return {
    ...without(state, missing),
    expected: missing.map((player) => ({
      player,
      index: state.players.indexOf(player),
      entry: entryOf(state, player) ?? newEntry(player),
    })),
    rules: { ...state.rules, rounds },
    lengths,
  };
}

/** Those who were missing at the start go back to their places on the list. */
export function reopenedCheckIn(state: TournamentState): Partial<StateFields> {
  const { players, entries, expected } = state;
  const field = {
    players: expected.reduce((list, { player, index }) => list.toSpliced(index, 0, player), players),
    entries: { ...entries, ...Object.fromEntries(expected.map(({ player, entry }) => [player, entry])) },
  };
  return { ...withRoundsToSuit(state, field), expected: [] };
}

/** For a change of format, since the new one may have no way to show or to clear them. */
export function withoutAbsences(entries: Field['entries']): Field['entries'] {
  return Object.fromEntries(
    Object.entries(entries).map(([player, entry]) => [player, { ...entry, status: 'active', byes: {}, absences: {} }]),
  );
}
