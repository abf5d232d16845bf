import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { explainTiebreaks, pointsFor, tableIn, type RoundEntry, type Scoring } from '@scorebook/competition';
import type { Cell, Crosstable, Standings, StandingsQuery, TableQuery, Workings } from '@scorebook/contracts';
import {
  annulledPlayers,
  crosstableOf,
  entryOf,
  flightsOf,
  formatOf,
  groupTablesOf,
  stageView,
  tablesOf,
  traitsOf,
} from '@scorebook/domain';
import { asAnswer, type SharedAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { StandingsReader, type StandingsReading } from './standings-reader';
import { lookUpEntrants } from '../views/entrant-names';

interface Ranked {
  readonly player: string;
}

async function named({ position, state, rows, throughRound }: StandingsReading, people: People): Promise<Standings> {
  const person = await lookUpEntrants(people, state);
  const withName = <Row extends Ranked>(row: Row): Row & { name: string | null } =>
    Object.assign({}, row, { name: person(row.player).name });
  const groups = rows.length > 0 ? groupTablesOf(state, throughRound) : [];
  const flights = flightsOf(state, rows).map((flight) => ({
    ...flight,
    name: flight.player && person(flight.player).name,
  }));
  return {
    position,
    tiebreaks: [...state.rules.tiebreaks],
    rows: rows.map(withName),
    groups: groups.length > 0 ? groups.map((group) => ({ ...group, rows: group.rows.map(withName) })) : undefined,
    flights: flights.length > 0 ? flights : undefined,
    annulled: [...annulledPlayers(state)].map((player) => ({
      player,
      name: person(player).name,
      status: entryOf(state, player)?.status ?? 'withdrawn',
    })),
  };
}

function cellOf(entry: RoundEntry | null, scoring: Scoring): Cell | null {
  if (!entry) return null;
  const points = pointsFor(entry, scoring);
  if (entry.type === 'bye') return { type: 'bye', bye: entry.bye, opponent: null, colour: null, outcome: null, points };
  return {
    type: entry.type,
    bye: null,
    opponent: entry.opponent,
    colour: entry.colour,
    outcome: entry.outcome,
    points,
  };
}

async function withRounds(reading: StandingsReading, people: People): Promise<Crosstable> {
  if (traitsOf(reading.state, 0).bracket) throw tournamentRefusal('bracket-has-no-table');
  const { rows, groups, ...standings } = await named(reading, people);
  const table = crosstableOf(reading.state, reading);
  const [{ byGame }, { players, scoring }] = [table, table.teams ? tableIn('gamePoints', table, table.teams) : table];
  const cells = new Map(players.map((player) => [player.id, player.rounds.map((entry) => cellOf(entry, scoring))]));
  const withCells = <Row extends Ranked>(row: Row): Row & { rounds: (Cell | null)[] } =>
    Object.assign({}, row, { rounds: cells.get(row.player) ?? [] });
  return {
    ...standings,
    byGame,
    rows: rows.map(withCells),
    groups: groups?.map((group) => ({ ...group, rows: group.rows.map(withCells) })),
  };
}

abstract class TableOf<Answer> extends Query<Answer> {
  constructor(
    readonly id: string,
    readonly when: TableQuery,
  ) {
    super();
  }
}

export class ShowStandings extends TableOf<SharedAnswer<Standings>> {}

@QueryHandler(ShowStandings)
export class ShowStandingsHandler implements IQueryHandler<ShowStandings> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
  ) {}

  execute({ id, when }: ShowStandings): Promise<SharedAnswer<Standings>> {
    return this.standings.share('standings', id, when, (reading) => named(reading, this.people));
  }
}

export class ShowCrosstable extends TableOf<SharedAnswer<Crosstable>> {}

@QueryHandler(ShowCrosstable)
export class ShowCrosstableHandler implements IQueryHandler<ShowCrosstable> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
  ) {}

  execute({ id, when }: ShowCrosstable): Promise<SharedAnswer<Crosstable>> {
    return this.standings.share('crosstable', id, when, (reading) => withRounds(reading, this.people));
  }
}

/** For a download. */
export class GetCrosstable extends TableOf<Crosstable> {}

@QueryHandler(GetCrosstable)
export class GetCrosstableHandler implements IQueryHandler<GetCrosstable> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
  ) {}

  async execute({ id, when }: GetCrosstable): Promise<Crosstable> {
    return withRounds(await this.standings.read(id, when), this.people);
  }
}

export class GetWorkings extends Query<Workings> {
  constructor(
    readonly id: string,
    readonly player: string,
    readonly when: StandingsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetWorkings)
export class GetWorkingsHandler implements IQueryHandler<GetWorkings> {
  constructor(private readonly standings: StandingsReader) {}

  async execute({ id, player, when }: GetWorkings): Promise<Workings> {
    const reading = await this.standings.read(id, when);
    const { state, rows } = reading;
    if (traitsOf(state, 0).bracket) throw tournamentRefusal('bracket-has-no-table');
    const table = tablesOf(state, reading).find(({ players }) => players.some(({ id }) => id === player));
    if (!table || !rows.some((row) => row.player === player)) throw tournamentRefusal('not-in-standings');
    const score = formatOf(state, 0).explainScore?.(stageView(state, 0, reading), player);
    // Such a format's tie-breaks are its own, and do not follow from a table of points.
    return asAnswer(score ? { items: [], score } : { items: explainTiebreaks(table, state.rules.tiebreaks, player) });
  }
}
