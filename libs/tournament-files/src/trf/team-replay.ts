import { fixtureId, type PlannedFixture, type TrfBoard, type TrfMatch } from '@scorebook/competition';
import {
  boardsOf,
  defaultOf,
  entryOf,
  findFixture,
  fixturesOfRound,
  traitsOf,
  type Boards,
  type FixtureState,
  type TournamentDecision,
  type TournamentEvent,
} from '@scorebook/domain';
import type { BySeat } from '@scorebook/games-core';
import { playersOn, setBoards, teamFixture, type TeamFixture } from '@scorebook/teams';
import type { FixtureOutcome } from '../events/outcomes';
import { amendedRemark } from './export';
import { outcomeOf } from './games';
import { closeReplay, draw, recordOutcome } from './replay';
import { fixturesOf, meetingOf, playersIn } from './schedule';
import { ratingsIn, squadsIn } from './set-up';
import type { IdOf, TrfSource } from './source';
import { ofEntrants, teamIdsIn } from './team-ids';

/** In place of the file's, by the round and White: `3 <id>`. */
type ClubResults = ReadonlyMap<string, FixtureOutcome>;

/** The same match with the other team first. */
export function turned({ teams, boards, ...match }: TrfMatch): TrfMatch {
  const swapped = ({ players, outcomes, firstIsWhite, played }: TrfBoard): TrfBoard => ({
    players: [players[1], players[0]],
    outcomes: outcomes && [outcomes[1], outcomes[0]],
    firstIsWhite: !firstIsWhite,
    played,
  });
  return { ...match, teams: [teams[1], teams[0]], boards: boards.map(swapped) };
}

/** Adds what a team file has and the tournament lacks. It changes no board that has a result. */
class TeamReplay {
  readonly teamOf: IdOf;
  readonly entrants: TrfSource;

  constructor(
    private readonly decision: TournamentDecision,
    private readonly source: TrfSource,
    private readonly idOf: IdOf,
    private readonly results: ClubResults,
  ) {
    this.teamOf = teamIdsIn(decision.state, source.trf, idOf);
    this.entrants = { ...source, trf: ofEntrants(source.trf) };
  }

  /** New players join their squads at the end, and a Swiss takes new teams. */
  growSquads(): void {
    const { decision, source, idOf } = this;
    const rated = ratingsIn(source, idOf);
    for (const [player, { players }] of Object.entries(
      source.trf.teams ? squadsIn(source.trf.teams, this.teamOf, idOf) : {},
    )) {
      const { captain = null, players: stored = [] } = decision.state.squads?.[player] ?? {};
      const [added, entered] = [players.filter((each) => !stored.includes(each)), entryOf(decision.state, player)];
      if (!entered && !traitsOf(decision.state).paired) continue;
      const ratings = Object.fromEntries(added.flatMap((each) => (rated[each] ? [[each, rated[each]]] : [])));
      if (added.length > 0 || !entered)
        decision.record({
          type: 'tournament.squad-set',
          data: { player, squad: { captain, players: [...stored, ...added] }, ratings },
        });
      const index = decision.state.players.length;
      if (!entered)
        decision.record({ type: 'tournament.player-entered', data: { player, index, rating: null, credits: 0 } });
    }
  }

  playRound(round: number): void {
    const { decision, source, teamOf } = this;
    const awayFirst = decision.state.rules.teams?.colours[0] !== source.trf.teams?.colours[0];
    const matches = (source.trf.teams?.matches ?? []).filter((match) => match.round === round);
    if (round > decision.state.published) this.publish(round);
    const fixtures = new Map(fixturesOfRound(decision.state, round).map((fixture) => [meetingOf(fixture), fixture]));
    const between = (teams: readonly (string | number)[]): FixtureState | undefined =>
      fixtures.get(`${round} ${teams.map(teamOf).sort().join(' ')}`);
    for (const match of matches.map((each) => (awayFirst ? turned(each) : each))) {
      const teams = [teamOf(match.teams[0]), teamOf(match.teams[1])] as const;
      const fixture = between(match.teams) ?? this.addMatch(round, teams);
      if (fixture?.status === 'waiting') decision.open(fixture, teams);
      const open = teamFixture(decision.state, fixture?.id ?? '');
      if (open.ok && !defaultOf(open.value))
        this.play(open.value, open.value.seated[0] === teamOf(match.teams[0]) ? match : turned(match));
    }
    for (const [, ...teams] of source.notes.teams?.unset.filter(([own]) => own === round) ?? []) {
      const seated = [teamOf(teams[0]), teamOf(teams[1])] as const;
      const fixture = between(teams) ?? this.addMatch(round, seated);
      if (fixture?.status === 'waiting') decision.open(fixture, seated);
    }
  }

  /** Those of a file that Scorebook wrote. Their reasons stay with the club that gave them. */
  giveRulings(): void {
    const { decision, source, teamOf } = this;
    for (const [round, team, board, losers] of source.notes.teams?.awards ?? []) {
      const fixture = fixturesOfRound(decision.state, round).find(({ seated }) => seated?.includes(teamOf(team)));
      if (fixture?.team) decision.award(fixture, { board: board || null, losers: losers.map(teamOf), note: null });
    }
    for (const [team, matchTenths, gameTenths] of source.notes.teams?.penalties ?? [])
      decision.record({
        type: 'tournament.penalty-given',
        data: { player: teamOf(team), matchTenths, gameTenths, note: null },
      });
  }

  /** One that an earlier file lacked, such as a postponed match, if both teams are free in its round. */
  private addMatch(round: number, teams: BySeat<string>): FixtureState | undefined {
    const { state } = this.decision;
    const others = fixturesOfRound(state, round);
    const isFree = (team: string): boolean => !others.some((each) => playersIn(each).includes(team));
    if (!teams.every((team) => entryOf(state, team) && isFree(team))) return undefined;
    const board = Math.max(0, ...others.map((each) => each.board)) + 1;
    const [id, sources] = [fixtureId('main', round, board), [{ player: teams[0] }, { player: teams[1] }] as const];
    this.decision.record({
      type: 'tournament.fixtures-added',
      data: { fixtures: [{ id, section: 'main', round, board, sources }] },
    });
    return findFixture(this.decision.state, id);
  }

  /** Whether the file's line-ups are others than the stored ones, and leave each board with a result as it is. */
  private mayField({ team }: TeamFixture, offered: Pick<Boards, 'lineUps' | 'colours'>): boolean {
    const { boards } = team;
    const changed = boards?.fixtures.filter(
      (_, index) => String(playersOn(boards, index)) !== String(playersOn(offered, index)),
    );
    return (
      !changed ||
      (changed.length > 0 && changed.every((id) => findFixture(this.decision.state, id)?.results.length === 0))
    );
  }

  private publish(round: number): void {
    const { decision, source, teamOf } = this;
    if (round > decision.state.rules.rounds)
      decision.record({
        type: 'tournament.rules-changed',
        data: { rules: { rounds: source.notes.round }, note: null },
      });
    const unset = source.notes.teams?.unset.filter(([own]) => own === round) ?? [];
    const listed = fixturesOf(this.entrants.trf.table, round, teamOf);
    const waiting = unset.map(([, first, second], index): PlannedFixture => {
      const board = listed.length + index + 1;
      const sources = [{ player: teamOf(first) }, { player: teamOf(second) }] as const;
      return { id: fixtureId('main', round, board), section: 'main', round, board, sources };
    });
    const fixtures = traitsOf(decision.state).paired ? [...listed, ...waiting] : [];
    const manual = source.trf.remarks?.includes(amendedRemark(round)) ?? false;
    decision.record({ type: 'tournament.round-published', data: { round, fixtures, manual, note: null } });
  }

  private play(fixture: TeamFixture, match: TrfMatch): void {
    const { decision, source, idOf } = this;
    const { boards, unnumbered, forfeitedBy, round } = match;
    const lineUp = (seat: 0 | 1): (string | null)[] =>
      boards.map(({ players }) => players[seat] && idOf(players[seat]));
    const colours = boards.map(({ firstIsWhite }) => (firstIsWhite ? 'W' : 'B')).join('');
    const lineUps = [lineUp(0), lineUp(1)] as const;
    const unfielded = source.notes.teams?.unfielded.some(
      ([own, team]) => own === round && match.teams.includes(`${team}`),
    );
    const anyNamed = !unfielded && lineUps.some((players) => players.some(Boolean));
    if ((anyNamed || !forfeitedBy) && this.mayField(fixture, { lineUps, colours }))
      setBoards(decision, fixture, { lineUps, colours, unnumbered, note: null });

    const stored = teamFixture(decision.state, fixture.id);
    const games = new Map(
      stored.ok ? boardsOf(decision.state, stored.value).map((each) => [meetingOf(each), each]) : [],
    );
    const numbers = {
      lineUps: [boards.map(({ players }) => players[0]), boards.map(({ players }) => players[1])] as const,
      colours,
    };
    for (const index of boards.keys()) {
      const [white, black] = playersOn(numbers, index);
      const board = white && black && games.get(`${round} ${[idOf(white), idOf(black)].sort().join(' ')}`);
      if (board && board.status !== 'done') this.playBoard(board, [white, black]);
    }
    if (forfeitedBy && stored.ok && fixture.status === 'open')
      decision.award(stored.value, { board: null, losers: forfeitedBy.map(this.teamOf), note: null });
  }

  private playBoard(board: FixtureState, numbers: BySeat<string>): void {
    const { decision, source, idOf } = this;
    const players = [idOf(numbers[0]), idOf(numbers[1])] as const;
    const [white, black] = numbers.map(
      (number) => source.trf.table.players.find(({ id }) => id === number)?.rounds[board.round - 1],
    );
    const outcome = this.results.get(`${board.round} ${players[0]}`) ?? outcomeOf(white, black, players);
    if (!outcome || playersIn(board).length < 2) return;
    // A game that comes with its result has a match of its own kind, in place of the one that was open.
    if (board.status === 'open') decision.clear(board);
    recordOutcome(decision.open(board, players), board, outcome);
  }
}

/** Takes a tournament through a team file's rounds: one that `trfSetup` has just set up, or one from an earlier file. */
export function replayTeams(
  decision: TournamentDecision,
  source: TrfSource,
  idOf: IdOf,
  results: ClubResults = new Map(),
): TournamentEvent[] {
  const isNew = decision.state.status === 'draft';
  const replay = new TeamReplay(decision, source, idOf, results);
  if (isNew) draw(decision, replay.entrants, replay.teamOf);
  else decision.record({ type: 'tournament.revised', data: {} });
  replay.growSquads();
  for (let round = 1; round <= source.notes.round; round++) replay.playRound(round);
  if (isNew) replay.giveRulings();
  return closeReplay(decision, replay.entrants, replay.teamOf);
}
