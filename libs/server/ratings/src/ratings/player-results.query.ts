import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { gamesIn } from '@scorebook/competition';
import type { PlayerResults, PlayerResultsQuery, Tally } from '@scorebook/contracts';
import { recordedGame, streamOf, tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Seat } from '@scorebook/games-core';
import { dayOfTurn, poolOf, scoreIn } from '@scorebook/ratings';
import { Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { shownDate } from '@scorebook/server-play';
import { TournamentEntity, TOURNAMENTS } from '@scorebook/server-tournaments';
import { Any, Raw } from 'typeorm';
import { playedBy, type ResultRow } from './result-rows';
import { ResultEntity } from './result.entity';
import { RESULTS } from './results.projection';
import { memberBehind, survivorOf } from './survivors';

const FORM_LENGTH = 10;

/** A result from one player's side. */
interface OwnResult extends ResultRow {
  readonly kind: string;
  readonly seat: Seat;
  readonly opponent: string;
  readonly score: number;
}

function ownResult(row: ResultRow, player: string): OwnResult {
  const seat = row.firstPlayer === player ? 0 : 1;
  const opponent = seat === 0 ? row.secondPlayer : row.firstPlayer;
  return { ...row, kind: poolOf(row.pool).kind, seat, opponent, score: scoreIn(row, seat) };
}

function tallyOf(results: readonly OwnResult[]): Tally {
  const count = (score: number): number => results.filter((each) => each.score === score).length;
  return { won: count(1), drawn: count(0.5), lost: count(0) };
}

function talliedBy<Key extends object>(
  results: readonly OwnResult[],
  keyOf: (result: OwnResult) => Key,
): (Key & Tally)[] {
  const groups = new Map<string, OwnResult[]>();
  for (const result of results) {
    const key = JSON.stringify(keyOf(result));
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return [...groups].map(([key, group]) => ({ ...(JSON.parse(key) as Key), ...tallyOf(group) }));
}

function figuresOf(results: readonly OwnResult[]): PlayerResults['figures'] {
  const totals: PlayerResults['figures'] = {};
  for (const { kind, seat, figures } of results) {
    if (figures === null) continue;
    const total = (totals[kind] ??= {});
    for (const [name, count] of Object.entries({ ...figures[seat], matches: 1 }))
      total[name] = (total[name] ?? 0) + count;
  }
  return totals;
}

export class GetPlayerResults extends Query<PlayerResults> {
  constructor(
    readonly id: string,
    readonly filter: PlayerResultsQuery,
  ) {
    super();
  }
}

@QueryHandler(GetPlayerResults)
export class GetPlayerResultsHandler implements IQueryHandler<GetPlayerResults> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ id, filter }: GetPlayerResults): Promise<PlayerResults> {
    await this.views.current(RESULTS, TOURNAMENTS);
    const player = await memberBehind(this.database, id);
    const against = filter.opponent && (await survivorOf(this.database, filter.opponent));
    const rows = await this.database.repository(ResultEntity).find({ where: playedBy(player), order: { turn: 'ASC' } });
    const all = rows.map((row) => ownResult(row, player));
    const results = all.filter(
      ({ kind, opponent }) => kind === (filter.kind ?? kind) && opponent === (against ?? opponent),
    );
    const person = await this.people.lookUp([player, ...results.map(({ opponent }) => opponent)]);
    const coloured = results.filter(({ kind }) => recordedGame(kind).hasColours);
    return {
      player: person(player),
      kinds: [...new Set(all.map(({ kind }) => kind))].sort(),
      total: tallyOf(results),
      form: results.slice(-FORM_LENGTH).map(({ id, turn, opponent, score }) => ({
        match: id,
        playedOn: shownDate(dayOfTurn(turn)),
        opponent: person(opponent),
        score,
      })),
      bySeat: talliedBy(coloured, ({ kind, seat }) => ({ kind, seat })).sort(
        (a, b) => a.kind.localeCompare(b.kind) || a.seat - b.seat,
      ),
      byLength: talliedBy(results, ({ kind, length }) => ({ kind, length })).sort(
        (a, b) => a.kind.localeCompare(b.kind) || a.length - b.length,
      ),
      byOpponent: talliedBy(results, ({ opponent }) => ({ opponent: person(opponent) })).sort(
        (a, b) => gamesIn(b) - gamesIn(a),
      ),
      figures: figuresOf(results),
      titles: against ? [] : await this.titles(player, results),
    };
  }

  private async titles(player: string, results: readonly OwnResult[]): Promise<PlayerResults['titles']> {
    const lastDay = new Map(results.map((result) => [result.tournament, dayOfTurn(result.turn)]));
    const ids = await this.people.idsOf(player);
    const rows = await this.database.repository(TournamentEntity).pick(['summary'], {
      where: {
        id: Any([...lastDay.keys()].filter((id) => id !== null)),
        summary: Raw((summary) => `CAST(${summary} AS json) ->> 'winner' = ANY(:ids)`, { ids }),
      },
      order: { id: 'ASC' },
    });
    const won = rows.map(({ summary }) => summary);
    const names = await this.texts.find<string>(won.map(({ id }) => streamOf(tournament, id)));
    return won
      .map(({ id, kind }) => ({
        id,
        kind,
        name: names.get(streamOf(tournament, id)) ?? '',
        playedOn: shownDate(lastDay.get(id)),
      }))
      .sort((a, b) => (b.playedOn ?? '').localeCompare(a.playedOn ?? ''));
  }
}
