import { isLoss, toTenths, type Colour, type Entrant } from '../crosstable';
import { colourDifference, type Preference, preferenceAfter } from './colours';
import { barsBye, earned, floatsIn, holdsIn, isPairingBye, scoresBefore, virtualPointsIn } from './history';
import type { Float, PairingRequest } from './model';

/** All that pairing needs to know of one player before a round. Points are in tenths. */
export interface Player {
  readonly id: string;
  /** The place in the table, from 0. */
  readonly number: number;
  /** The place by score and then by number, from 0. */
  readonly rank: number;
  /** What players are grouped by; higher is better. */
  readonly score: number;
  readonly points: number;
  readonly virtualPoints: number;
  readonly losses: number;
  readonly colours: readonly Colour[];
  readonly colourDifference: number;
  readonly wants: Preference | null;
  /** Whether the player gets the initial colour against another who has not played (Art. 5.2.5). */
  readonly oddNumbered: boolean;
  /** Last round, and the one before. */
  readonly floats: readonly [Float, Float];
  readonly unplayedRounds: number;
  readonly pairingByes: number;
  readonly barredFromBye: boolean;
  readonly topscorer: boolean;
  /** Games played against each number. */
  readonly meetings: Uint8Array;
  /** 1 for each number that the organiser keeps from this player in this round. */
  readonly keptFrom: Uint8Array;
}

export interface Field {
  /** Everyone in the table, by id. */
  readonly players: ReadonlyMap<string, Player>;
  /** In order of rank. */
  readonly present: readonly Player[];
}

export function fieldOf(request: PairingRequest): Field {
  const { players: entrants, scoring, plannedRounds } = request.table;
  const round = (entrants[0]?.rounds.length ?? 0) + 1;
  const present = new Set(request.present);
  const scores = scoresBefore(round, request);
  const virtual = virtualPointsIn(round, request);
  const [lastFloats, earlierFloats] = [floatsIn(round - 1, request), floatsIn(round - 2, request)];
  // Someone who has never been paired, and is not now, does not hold a number yet.
  const numbered = entrants.filter((entrant) => present.has(entrant.id) || hasBeenPaired(entrant));
  const oddNumbered = new Set(numbered.filter((_, index) => index % 2 === 0));

  const ranked = entrants
    .map((entrant, number) => ({ entrant, number, score: scores.get(entrant.id) ?? 0 }))
    .sort((a, b) => b.score - a.score || a.number - b.number)
    .map(({ entrant, number, score }, rank): Player => {
      const { id, rounds } = entrant;
      const colours = rounds.flatMap((entry) => (entry?.type === 'game' && entry.colour ? [entry.colour] : []));
      return {
        id,
        number,
        rank,
        score,
        points: rounds.reduce((sum, entry) => sum + earned(entry, scoring), 0),
        virtualPoints: virtual.get(id) ?? 0,
        losses: rounds.filter(isLoss).length,
        colours,
        colourDifference: colourDifference(colours),
        wants: preferenceAfter(colours),
        oddNumbered: oddNumbered.has(entrant),
        floats: [lastFloats.get(id) ?? null, earlierFloats.get(id) ?? null],
        unplayedRounds: rounds.filter((entry) => entry?.type !== 'game').length,
        pairingByes: rounds.filter(isPairingBye).length,
        barredFromBye: rounds.some((entry) => barsBye(entry, scoring)),
        topscorer: round === plannedRounds && 2 * score > (round - 1) * toTenths(scoring.win),
        meetings: new Uint8Array(entrants.length),
        keptFrom: new Uint8Array(entrants.length),
      };
    });

  const players = new Map(ranked.map((player) => [player.id, player]));
  recordMeetings(entrants, players);
  for (const group of request.forbidden.filter((span) => holdsIn(round, span))) {
    const members = group.players.flatMap((id) => players.get(id) ?? []);
    for (const a of members) for (const b of members) a.keptFrom[b.number] = 1;
  }
  return { players, present: ranked.filter((player) => present.has(player.id)) };
}

export function playerIn(field: Field, id: string): Player {
  const player = field.players.get(id);
  if (player === undefined) throw new Error(`The table has no player "${id}".`);
  return player;
}

export function timesMet(a: Player, b: Player): number {
  // Both records are read, since a history made by hand may show a game on one side only.
  return Math.max(a.meetings[b.number] ?? 0, b.meetings[a.number] ?? 0);
}

export function keptApart(a: Player, b: Player): boolean {
  return a.keptFrom[b.number] === 1;
}

/** Splits players in order of rank into runs of equal score. */
export function scoregroups(players: readonly Player[]): Player[][] {
  const groups = new Map(players.map((player): [number, Player[]] => [player.score, []]));
  for (const player of players) groups.get(player.score)?.push(player);
  return [...groups.values()];
}

function hasBeenPaired({ rounds }: Entrant): boolean {
  return rounds.some((entry) => entry !== null && (entry.type !== 'bye' || entry.bye === 'pairing'));
}

function recordMeetings(entrants: readonly Entrant[], players: ReadonlyMap<string, Player>): void {
  for (const { id, rounds } of entrants) {
    const meetings = players.get(id)?.meetings;
    for (const entry of rounds) {
      const opponent = entry?.type === 'game' ? players.get(entry.opponent) : undefined;
      if (meetings && opponent) meetings[opponent.number] = (meetings[opponent.number] ?? 0) + 1;
    }
  }
}
