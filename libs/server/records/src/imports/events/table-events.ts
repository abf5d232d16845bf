import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  entryOf,
  match,
  seatedFixture,
  ratingMarks,
  streamOf,
  tournament,
  traitsOf,
  type TournamentState,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { LIMITS } from '@scorebook/games-core';
import { eventsAgree } from '@scorebook/records';
import { accepted, TextEntity, Texts, Views, type UnitOfWork } from '@scorebook/server-kernel';
import type { FileNotes } from '@scorebook/server-play';
import { newDecision, TournamentEntity, TOURNAMENTS, TournamentWriter } from '@scorebook/server-tournaments';
import {
  carriesOn,
  listedSetup,
  listResults,
  MOST_LISTED_GAMES,
  playedMatch,
  type ListedBye,
  type ListedRow,
} from '@scorebook/tournament-files';
import type { EventContext, EventPlan, FileEvent, FileGame, WrittenEvent } from '../source/source';
import { standingResultOf } from './club-result';
import { EventFinder, headcountOf, holdsOf, isSetApart, rowsOf, seatsOf, type EventRow } from './event-finder';
import { eventNote } from './notes';

/** Games in one commit, so that a live move never waits long. */
const GAMES_AT_ONCE = 100;

export interface TableEvent {
  readonly name: string;
  readonly kind: string;
  readonly variant: string;
  readonly games: readonly FileGame[];
  /** The games' places in the source. */
  readonly indexes: readonly number[];
  /** Those that the sheet gives points for, each in a round that `roundNumberOf` can read. */
  readonly byes?: readonly { readonly person: string; readonly round: number; readonly bye: 'full' | 'half' }[];
}

type Row = EventRow & ListedRow;

/** Makes a finished tournament of a spreadsheet's rows of one event, or adds them to the one that an earlier sheet made. */
@Injectable()
export class TableEvents {
  constructor(
    private readonly database: Database,
    private readonly finder: EventFinder,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
    private readonly views: Views,
  ) {}

  eventOf(event: TableEvent): FileEvent {
    return { plan: (context) => this.plan(event, context) };
  }

  private async plan(event: TableEvent, context: EventContext): Promise<EventPlan> {
    const { name, games, indexes } = event;
    const all = rowsOf(games, indexes, context).filter(({ status }) => status !== 'refused');
    const same = await this.finder.byGames(name, all);
    const stored = same[0] ?? (await this.carriedOnBy(event, all));
    const comparison = stored && (await this.finder.compare(stored, all, context));
    const playerOf = comparison?.playerOf ?? ((key: string): string => context.idOf(key));
    const isElsewhere = (row: EventRow): boolean => {
      const { fixture, event: title } = (!isSetApart(row) && row.stored) || {};
      return !!fixture && (same.some(({ id }) => id === fixture.tournament) || eventsAgree(name, title ?? ''));
    };
    const rows = all.flatMap((row): Row | [] => {
      const result = standingResultOf(row) ?? row.game.result;
      if (!result || row.status === 'skipped' || comparison?.fixtures.has(row.index) || isElsewhere(row)) return [];
      return { ...row, players: seatsOf(row.game, playerOf), length: row.game.length ?? 1, result };
    });

    const given = (event.byes ?? []).filter(
      ({ person, round }) => !(stored && entryOf(stored, playerOf(person))?.byes[round]),
    );
    const byes = given.map(({ person, ...bye }) => ({ ...bye, player: playerOf(person) }));
    const keys = [...new Set([...rows.flatMap(({ game }) => game.people), ...given.map(({ person }) => person)])];
    const players = [...new Set([...(stored?.players ?? []), ...keys.map(playerOf)])];
    const rounds = all.reduce((last, { round }) => Math.max(last, round), 0);
    const report = { id: stored?.id ?? null, name, ...headcountOf(players), rounds };
    const [line, holds] = [games[0]?.line ?? 1, holdsOf(comparison)];
    if (stored ? !traitsOf(stored).fromFile || keys.length === 0 : rows.length === 0) {
      const findings = rows.length > 0 ? [eventNote('games-beside-event', line, { count: rows.length })] : [];
      return { holds, report: { ...report, status: all.length > 0 ? 'duplicate' : 'refused', findings } };
    }
    if (players.length > LIMITS.tournamentPlayers || rows.length + (stored?.fixtures.length ?? 0) > MOST_LISTED_GAMES)
      return {
        holds,
        report: {
          ...report,
          status: 'refused',
          findings: [
            eventNote('event-too-large', line, { players: LIMITS.tournamentPlayers, games: MOST_LISTED_GAMES }),
          ],
        },
      };

    const id = stored?.id ?? randomUUID();
    return {
      holds,
      report: { ...report, status: 'added', findings: stored ? [eventNote('replaces-earlier-import', line)] : [] },
      takes: rows.map(({ index }) => index),
      people: keys.filter((key) => playerOf(key) === context.idOf(key)),
      write: async (commit) => {
        for (let at = 0; at === 0 || at < rows.length; at += GAMES_AT_ONCE) {
          const some = rows.slice(at, at + GAMES_AT_ONCE);
          await commit(async (unit) => {
            if (at === 0 && stored) await this.tournaments.record(unit, id, [{ type: 'tournament.revised', data: {} }]);
            else if (at === 0 && some[0]) this.create(unit, id, event, some[0]);
            return this.list(unit, id, some, at + some.length === rows.length ? byes : null, context);
          });
        }
      },
    };
  }

  /**
   * The tournament of this name that these rows continue. A later sheet may hold only new rows, and so share no game
   * with it.
   */
  private async carriedOnBy(
    { name, kind, variant }: TableEvent,
    rows: readonly EventRow[],
  ): Promise<TournamentState | null> {
    await this.views.afterWrite(TOURNAMENTS);
    const namesakes = await this.database
      .repository(TournamentEntity)
      .createQueryBuilder('t')
      .select('t.id', 'id')
      .innerJoin(TextEntity, 'title', 'title.key = :prefix || t.id', { prefix: streamOf(tournament, '') })
      .where('title.value = :name', { name: JSON.stringify(name) })
      .orderBy('t.position', 'DESC')
      .getRawMany<Pick<TournamentEntity, 'id'>>();
    for (const { id } of namesakes) {
      const state = await this.finder.existing(id);
      if (
        state &&
        traitsOf(state).fromFile &&
        state.kind === kind &&
        state.variant === variant &&
        carriesOn(state, rows)
      )
        return state;
    }
    return null;
  }

  private create(unit: UnitOfWork, id: string, { name, kind, variant }: TableEvent, first: Row): void {
    const data = accepted(listedSetup(kind, variant, first));
    unit.record(tournament, id, [{ type: 'tournament.created', data }]);
    this.texts.put(unit, streamOf(tournament, id), name);
  }

  private async list(
    unit: UnitOfWork,
    id: string,
    rows: readonly Row[],
    last: readonly ListedBye[] | null,
    context: EventContext,
  ): Promise<WrittenEvent> {
    const decision = newDecision(await this.tournaments.load(unit, id), unit);
    const events = listResults(decision, rows, last);
    await this.tournaments.record(unit, id, events);
    const listed = events.flatMap(({ type, data }) => (type === 'tournament.results-listed' ? data.games : []));
    const matches = new Map<number, string>();
    for (const [at, { index, game, round, players }] of rows.entries()) {
      const fixture = accepted(seatedFixture(decision.state, listed[at]?.fixture ?? ''));
      const played = playedMatch(decision.state, fixture, {
        actor: unit.actor.id,
        playedOn: game.playedOn,
        order: context.orderOf(index),
      });
      if (round === 0 && game.round !== null) {
        const notes: FileNotes = { tags: { Round: game.round }, games: [] };
        played.push({ type: 'match.notes-added', data: { notes: this.texts.add(unit, notes, players) } });
      }
      unit.record(match, fixture.match, [...played, ...ratingMarks(decision.state)]);
      matches.set(index, fixture.match);
    }
    return { tournament: id, matches };
  }
}
