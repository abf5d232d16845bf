import { pointsFor, toTenths, type Colour, type Crosstable, type RoundEntry, type TeamTerms } from '../../crosstable';
import { otherScore, tableIn } from '../../team-scores';
import type { PairingRequest } from '../model';
import { preferenceOf, type Preference } from './colours';

/** A team before a round. Scores are in tenths. */
export interface Team {
  readonly id: string;
  /** Its pairing number, which stays when other teams are absent. */
  readonly number: number;
  readonly score: number;
  /** 0 where it has no say in the colours. */
  readonly secondary: number;
  /** On board 1 of its played matches, oldest first. */
  readonly colours: readonly Colour[];
  readonly wants: Preference | null;
  readonly played: number;
  readonly met: ReadonlySet<string>;
  readonly keptFrom: ReadonlySet<string>;
  readonly barredFromBye: boolean;
  /** In the last round. It is forgotten for the last two rounds of the event. */
  readonly floated: 'up' | 'down' | null;
}

/** An unfinished match pairs as a draw. */
function tenthsBefore({ players, scoring }: Crosstable, round: number): Map<string, number> {
  const tenths = (entry: RoundEntry | null): number =>
    toTenths(entry?.type === 'game' && entry.outcome === null ? scoring.draw : pointsFor(entry, scoring));
  return new Map(
    players.map(({ id, rounds }) => [id, rounds.slice(0, round - 1).reduce((sum, entry) => sum + tenths(entry), 0)]),
  );
}

function barsFromBye(entry: RoundEntry | null): boolean {
  if (entry?.type === 'bye') return entry.bye === 'pairing' || entry.bye === 'full';
  return entry?.type === 'forfeit' && entry.outcome === 'win';
}

/** Every team of the table, in order of pairing numbers. */
export function teamsOf({ table, forbidden }: PairingRequest, terms: TeamTerms): Team[] {
  const round = (table.players[0]?.rounds.length ?? 0) + 1;
  const primary = tableIn(terms.primary, table, terms);
  const [scores, earlier] = [tenthsBefore(primary, round), tenthsBefore(primary, round - 1)];
  const secondaries = tenthsBefore(tableIn(otherScore(terms.primary), table, terms), round);
  const groups = forbidden.filter(({ firstRound, lastRound }) => firstRound <= round && round <= lastRound);

  return table.players.map(({ id, rounds }, index): Team => {
    const matches = rounds.filter((entry) => entry?.type === 'game');
    const colours = matches.flatMap(({ colour }) => colour ?? []);
    const last = rounds.at(-1);
    const gap = last?.type === 'game' ? (earlier.get(last.opponent) ?? 0) - (earlier.get(id) ?? 0) : 0;
    return {
      id,
      number: index + 1,
      score: scores.get(id) ?? 0,
      secondary: terms.coloursBySecondary ? (secondaries.get(id) ?? 0) : 0,
      colours,
      wants: preferenceOf(colours, terms.colourPreferences, round === table.plannedRounds),
      played: matches.length,
      met: new Set(matches.map(({ opponent }) => opponent)),
      keptFrom: new Set(groups.flatMap(({ players }) => (players.includes(id) ? players : []))),
      barredFromBye: rounds.some(barsFromBye),
      floated: gap === 0 || round >= table.plannedRounds - 1 ? null : gap > 0 ? 'up' : 'down',
    };
  });
}

export function mayMeet(a: Team, b: Team): boolean {
  return !a.met.has(b.id) && !a.keptFrom.has(b.id);
}
