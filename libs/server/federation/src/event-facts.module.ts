import { Global, Injectable, Module } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import type { TrfDetails } from '@scorebook/competition';
import { CongressReader } from '@scorebook/server-congress';
import { EventFacts } from '@scorebook/server-tournaments';

@Injectable()
class AnnouncedFacts implements EventFacts {
  /** The reader needs the tournaments' module, which needs this, so it is looked up when it is used. */
  constructor(private readonly modules: ModuleRef) {}

  async of(tournament: string, name: string): Promise<TrfDetails> {
    const found = await this.modules.get(CongressReader, { strict: false }).ofTournament(tournament);
    if (!found) return {};
    const { congress, section, schedule } = found;
    const { city, federation, officials } = congress;
    const parts = name.includes(congress.name)
      ? [name]
      : congress.name.includes(name) && congress.sections.length === 1
        ? [congress.name]
        : [congress.name, name];
    return {
      name: parts.join(' - '),
      startDate: congress.firstDay,
      endDate: congress.lastDay,
      ...(city && { city }),
      ...(federation && { federation }),
      ...(officials.chiefArbiter && { arbiter: officials.chiefArbiter }),
      ...(officials.deputies.length > 0 && { deputies: officials.deputies }),
      ...(section.timeControl && { timeCode: section.timeControl }),
      ...(schedule.length > 0 && { roundDates: schedule.map(({ day }) => day) }),
    };
  }
}

/** Global, since the tournaments feature declares the port and cannot import this library. */
@Global()
@Module({ providers: [{ provide: EventFacts, useClass: AnnouncedFacts }], exports: [EventFacts] })
export class EventFactsModule {}
