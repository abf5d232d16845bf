import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { explainTiebreaks, pointsFor, type RoundEntry, type Scoring } from '@scorebook/competition';
import type { Cell, Crosstable, Standings, StandingsQuery, Workings } from '@scorebook/contracts';
import { annulledPlayers, crosstableOf, entryOf, fitsRounds, isBracket } from '@scorebook/domain';
import { asAnswer } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { tournamentRefusal } from '../refusals';
import { StandingsReader, type StandingsReading } from './standings-reader';

async function named({ position, state, rows }: StandingsReading, people: People): Promise<Standings> {
  const person = await people.lookUp(state.players);
  return {
    position,
    tiebreaks: [...state.rules.tiebreaks],
    rows: rows.map((row) => ({ ...row, name: person(row.player).name })),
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
    if (isBracket(reading.state)) throw tournamentRefusal('bracket-has-no-table');
    const { players, scoring } = crosstableOf(reading.state, reading);
    const cells = new Map(players.map((player) => [player.id, player.rounds.map((entry) => cellOf(entry, scoring))]));
    const { rows, ...standings } = await named(reading, this.people);
    const byGame = (reading.state.format === 'listed' && !fitsRounds(reading.state)) || undefined;
    return { ...standings, byGame, rows: rows.map((row) => ({ ...row, rounds: cells.get(row.player) ?? [] })) };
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
    if (isBracket(state)) throw tournamentRefusal('bracket-has-no-table');
    if (!rows.some((row) => row.player === player)) throw tournamentRefusal('not-in-standings');
    return { items: asAnswer(explainTiebreaks(crosstableOf(state, reading), state.rules.tiebreaks, player)) };
  }
}
