import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { explainTiebreaks, pointsFor, type RoundEntry, type Scoring } from '@scorebook/competition';
import type { Cell, Crosstable, Standings, StandingsQuery, Workings } from '@scorebook/contracts';
import { annulledPlayers, crosstableOf, entryOf, groupTablesOf, tablesOf, traitsOf } from '@scorebook/domain';
import { asAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { StandingsReader, type StandingsReading } from './standings-reader';

interface Ranked {
  readonly player: string;
}

async function named({ position, state, rows, throughRound }: StandingsReading, people: People): Promise<Standings> {
  const person = await people.lookUp(state.players);
  const withName = <Row extends Ranked>(row: Row): Row & { name: string | null } => ({
    ...row,
    name: person(row.player).name,
  });
  const groups = rows.length > 0 ? groupTablesOf(state, throughRound) : [];
  return {
    position,
    tiebreaks: [...state.rules.tiebreaks],
    rows: rows.map(withName),
    groups: groups.length > 0 ? groups.map((group) => ({ ...group, rows: group.rows.map(withName) })) : undefined,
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

export class GetStandings extends Query<Standings> {
  constructor(
    readonly id: string,
    readonly when: StandingsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetStandings)
export class GetStandingsHandler implements IQueryHandler<GetStandings> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
  ) {}

  async execute({ id, when }: GetStandings): Promise<Standings> {
    return named(await this.standings.read(id, when), this.people);
  }
}

export class GetCrosstable extends Query<Crosstable> {
  constructor(
    readonly id: string,
    readonly when: StandingsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetCrosstable)
export class GetCrosstableHandler implements IQueryHandler<GetCrosstable> {
  constructor(
    private readonly people: People,
    private readonly standings: StandingsReader,
  ) {}

  async execute({ id, when }: GetCrosstable): Promise<Crosstable> {
    const reading = await this.standings.read(id, when);
    if (traitsOf(reading.state, 0).bracket) throw tournamentRefusal('bracket-has-no-table');
    const { players, scoring, byGame } = crosstableOf(reading.state, reading);
    const cells = new Map(players.map((player) => [player.id, player.rounds.map((entry) => cellOf(entry, scoring))]));
    const { rows, groups, ...standings } = await named(reading, this.people);
    const withRounds = <Row extends Ranked>(row: Row): Row & { rounds: (Cell | null)[] } => ({
      ...row,
      rounds: cells.get(row.player) ?? [],
    });
    return {
      ...standings,
      byGame,
      rows: rows.map(withRounds),
      groups: groups?.map((group) => ({ ...group, rows: group.rows.map(withRounds) })),
    };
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
    return { items: asAnswer(explainTiebreaks(table, state.rules.tiebreaks, player)) };
  }
}
