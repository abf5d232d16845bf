import { Injectable } from '@nestjs/common';
import { allotTables, congress, refuseForCongress } from '@scorebook/congress';
import type { Congress, CongressSection, ScheduledRound } from '@scorebook/contracts';
import { tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { accepted, SharedReads, Streams, Views } from '@scorebook/server-kernel';
import { summaryOf, TournamentViews } from '@scorebook/server-tournaments';
import { MoreThanOrEqual } from 'typeorm';
import { CongressTexts } from './congress-texts';
import { CongressEntity } from './congress.entity';
import { CONGRESSES } from './congresses.projection';

export interface SectionOfCongress {
  readonly congress: Congress;
  readonly section: CongressSection;
  /** The section's own, or else that of the event. */
  readonly schedule: readonly ScheduledRound[];
}

/** Events as they now stand. They are the same for every viewer. */
@Injectable()
export class CongressReader {
  private readonly reads = new SharedReads((id) => this.load(id));

  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly texts: CongressTexts,
    private readonly tournaments: TournamentViews,
    private readonly views: Views,
  ) {}

  async read(id: string): Promise<Congress> {
    return (await this.reads.read(id)) ?? accepted<Congress>(refuseForCongress('congress-not-found'));
  }

  /** The latest first, without those that ended before `from`. */
  async all(from = ''): Promise<Congress[]> {
    await this.views.current(CONGRESSES);
    const rows = await this.database
      .repository(CongressEntity)
      .find({ where: { lastDay: MoreThanOrEqual(from) }, order: { lastDay: 'DESC', id: 'ASC' } });
    const found = await Promise.all(rows.map(({ id }) => this.reads.read(id)));
    return found.filter((each) => each !== null);
  }

  /** Null for a lone tournament. */
  async ofTournament(id: string): Promise<SectionOfCongress | null> {
    const state = await this.streams.stateOf(tournament, id);
    const whole = state?.section ? await this.reads.read(state.section.congress) : null;
    const section = whole?.sections.find((each) => each.tournament.id === id);
    return whole && section ? { congress: whole, section, schedule: section.schedule ?? whole.schedule } : null;
  }

  private async load(id: string): Promise<Congress | null> {
    const found = await this.streams.stateOf(congress, id);
    if (!found || found.dissolved) return null;
    const { dissolved: _, sections, ...terms } = found;
    const states = await Promise.all(sections.map((each) => this.streams.stateOf(tournament, each.tournament)));
    const left = sections.flatMap((section, index) => {
      const state = states[index];
      const summary = state && summaryOf(state);
      return state && summary ? { section, state, summary } : [];
    });
    const [summaries, tables] = [await this.tournaments.summaries(left), allotTables(left.map(({ state }) => state))];
    return {
      ...terms,
      ...(await this.texts.read(id)),
      sections: left.flatMap(({ section }, index) => {
        const summary = summaries[index];
        return summary ? { ...section, tournament: summary, tables: tables[index] ?? [] } : [];
      }),
    };
  }
}
