import {
  countedResult,
  datesAgree,
  seatedFixture,
  UNKNOWN_DATE,
  type SeatedFixture,
  type TournamentState,
} from '@scorebook/domain';
import type { BySeat } from '@scorebook/games-core';
import { groupedBy, pairKey } from '@scorebook/records';

/** A game of a file, as it is compared with a stored tournament. */
export interface EventGame {
  readonly players: BySeat<string>;
  /** 0 where it has no number. */
  readonly round: number;
  readonly playedOn: string | null;
  /** The match that it was taken for among all of the club's. */
  readonly match: string | null;
}

/** Those whom a file's games name: the entrants or, in a team event, their squads. */
export function playersOfEvent({ players, squads }: TournamentState): readonly string[] {
  return squads ? [...new Set(players.flatMap((team) => squads[team]?.players ?? []))] : players;
}

function isInRounds({ section }: SeatedFixture): boolean {
  return section === 'main' || section === 'board';
}

export function seatedFixtures(state: TournamentState): SeatedFixture[] {
  return state.fixtures.flatMap(({ id }) => {
    const fixture = seatedFixture(state, id);
    return fixture.ok ? fixture.value : [];
  });
}

export function dateOfFixture(fixture: SeatedFixture): string | null {
  const date = countedResult(fixture)?.playedOn ?? UNKNOWN_DATE;
  return date === UNKNOWN_DATE ? null : date;
}

function roundsClash({ round }: EventGame, fixture: SeatedFixture): boolean {
  return isInRounds(fixture) && round > 0 && fixture.round > 0 && round !== fixture.round;
}

/** Within one tournament, a round's number says more than a date. */
function sameOccasion(game: EventGame, fixture: SeatedFixture): boolean {
  if (!isInRounds(fixture)) return false;
  if (game.round > 0 && fixture.round > 0) return game.round === fixture.round;
  return datesAgree(game.playedOn ?? '', dateOfFixture(fixture) ?? '');
}

function byPlayer<Game>(games: readonly Game[], playersOf: (game: Game) => BySeat<string>): Map<string, Game[]> {
  const found = new Map<string, Game[]>();
  for (const game of games)
    for (const player of playersOf(game)) if (!found.get(player)?.push(game)) found.set(player, [game]);
  return found;
}

/**
 * From a file's players whom the tournament does not have to those whose games they played: the erased, and those whose
 * name is written otherwise by now. One game alone, or games without rounds, could be a newcomer's.
 */
export function standInsOf(
  state: TournamentState,
  games: readonly EventGame[],
  erased: ReadonlySet<string>,
): Map<string, string> {
  const [inFile, entered] = [byPlayer(games, ({ players }) => players), new Set(playersOfEvent(state))];
  const found = new Map<string, string>();
  for (const [stored, fixtures] of byPlayer(seatedFixtures(state), ({ seated }) => seated)) {
    if (inFile.has(stored)) continue;
    const meetings = fixtures.flatMap((fixture) => {
      const opponent = fixture.seated.find((player) => player !== stored) ?? '';
      const theirs = inFile.get(opponent)?.filter((game) => sameOccasion(game, fixture));
      return theirs ? { fixture, met: theirs.flatMap(({ players }) => players) } : [];
    });
    if (!erased.has(stored) && meetings.filter(({ fixture }) => fixture.round > 0).length < 2) continue;
    const standIn = meetings[0]?.met.find(
      (player) => !entered.has(player) && !found.has(player) && meetings.every(({ met }) => met.includes(player)),
    );
    if (standIn !== undefined) found.set(standIn, stored);
  }
  return found;
}

/** The fixture that each game is, if any. The games name their players as the tournament does. */
export function alignGames(state: TournamentState, games: readonly EventGame[]): (SeatedFixture | undefined)[] {
  const free = new Map(seatedFixtures(state).map((fixture) => [fixture.match, fixture]));
  const claim = (fixture: SeatedFixture | undefined): SeatedFixture | undefined =>
    fixture && free.delete(fixture.match) ? fixture : undefined;
  const known = games.map((game) => {
    const fixture = free.get(game.match ?? '');
    return fixture && !roundsClash(game, fixture) ? claim(fixture) : undefined;
  });
  const byPair = groupedBy(free.values(), ({ seated }) => pairKey({ players: seated }));
  return games.map(
    (game, index) =>
      known[index] ??
      claim(byPair.get(pairKey(game))?.find((each) => free.has(each.match) && sameOccasion(game, each))),
  );
}
