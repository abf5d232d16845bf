import type { Player } from './field';

export interface Colours {
  readonly white: Player;
  readonly black: Player;
  readonly rule: 'fewer-whites' | 'reversed' | 'lower-ranked';
}

function whitesLessBlacks(games: Player['games']): number {
  return games.reduce((sum, { colour }) => sum + (colour === 'white' ? 1 : -1), 0);
}

export function coloursFor(a: Player, b: Player): Colours {
  const whiteTo = (first: boolean, rule: Colours['rule']): Colours =>
    first ? { white: a, black: b, rule } : { white: b, black: a, rule };
  const lead = whitesLessBlacks(a.games) - whitesLessBlacks(b.games);
  if (lead !== 0) return whiteTo(lead < 0, 'fewer-whites');
  const meetings = a.games.filter(({ opponent }) => opponent === b.id);
  if (meetings.length % 2 === 1) return whiteTo(whitesLessBlacks(meetings) < 0, 'reversed');
  return whiteTo(a.rank > b.rank, 'lower-ranked');
}
