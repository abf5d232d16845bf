import { Injectable } from '@nestjs/common';
import { match, tournament, type MatchState, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { isPractice } from '@scorebook/games-core';
import { Streams, Views } from '@scorebook/server-kernel';
import { PersonEntity } from '@scorebook/server-people';
import { MatchEntity, MATCHES, type BareSummary } from '@scorebook/server-play';
import { REPORTS, ResultReportEntity } from '@scorebook/server-records';
import { TournamentEntity, TOURNAMENTS } from '@scorebook/server-tournaments';
import { Any, IsNull, Raw, type FindOperator, type FindOptionsWhere } from 'typeorm';
import { ownMatch, type OwnMatch } from './own-matches';

/** What is unfinished, and may concern one person. */
export interface Agenda {
  /** Theirs, and those that were merged into it. */
  readonly ids: readonly string[];
  readonly matches: readonly OwnMatch[];
  /** Matches outside tournaments whose result awaits confirmation. */
  readonly reports: readonly MatchState[];
  /** All that are running. */
  readonly tournaments: readonly TournamentState[];
}

export const RUNNING: FindOptionsWhere<TournamentEntity> = {
  summary: Raw((summary) => `CAST(${summary} AS json) ->> 'status' = 'running'`),
};

function eitherPlayer(ids: readonly string[]): Partial<Record<'firstPlayer' | 'secondPlayer', FindOperator<string>>>[] {
  return [{ firstPlayer: Any(ids) }, { secondPlayer: Any(ids) }];
}

@Injectable()
export class AgendaReader {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly views: Views,
  ) {}

  /** A few statements, however many persons there are. */
  async read(persons: readonly string[]): Promise<(person: string) => Agenda> {
    await this.views.current(MATCHES, REPORTS, TOURNAMENTS);
    const merged = await this.database
      .repository(PersonEntity)
      .pick(['id', 'mergedInto'], { where: { mergedInto: Any(persons) } });
    const everyId = [...persons, ...merged.map(({ id }) => id)];
    const [matches, reports, tournaments] = await Promise.all([
      this.matches(everyId),
      this.reports(everyId),
      this.running(),
    ]);
    return (person) => {
      const ids = [person, ...merged.filter(({ mergedInto }) => mergedInto === person).map(({ id }) => id)];
      return {
        ids,
        matches: matches.flatMap((summary) => ownMatch(summary, ids)),
        reports: reports.filter(({ players }) => ids.some((id) => players.includes(id))),
        tournaments,
      };
    };
  }

  private async running(): Promise<TournamentState[]> {
    const rows = await this.database
      .repository(TournamentEntity)
      .pick(['id'], { where: RUNNING, order: { position: 'DESC' } });
    const states = await Promise.all(rows.map(({ id }) => this.streams.stateOf(tournament, id)));
    return states.filter((state) => state !== null);
  }

  /** A tournament's match that has not begun is most likely played at a table. */
  private async matches(ids: readonly string[]): Promise<BareSummary[]> {
    const where = eitherPlayer(ids).flatMap((player): FindOptionsWhere<MatchEntity>[] => [
      { ...player, phase: Any(['challenge', 'play']) },
      { ...player, phase: 'waiting', tournament: IsNull() },
    ]);
    // A partner has no column, and few doubles are in play at a time.
    where.push({ phase: 'play', summary: Raw((summary) => `strpos(${summary}, '"partners"') > 0`) });
    const rows = await this.database.repository(MatchEntity).pick(['id', 'summary'], { where, order: { id: 'ASC' } });
    return rows
      .map(({ summary }) => summary)
      .filter((each) => !each.oneDevice && !isPractice(each) && each.origin === 'online');
  }

  private async reports(ids: readonly string[]): Promise<MatchState[]> {
    const rows = await this.database
      .repository(ResultReportEntity)
      .pick(['id'], { where: eitherPlayer(ids), order: { position: 'ASC' } });
    const states = await Promise.all(rows.map(({ id }) => this.streams.stateOf(match, id)));
    return states.filter((state) => state !== null);
  }
}
