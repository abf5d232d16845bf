import { Controller, Req, StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { CalendarLink, CalendarState } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, ClubConfig, Context, Route, type CommandContext } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { CloseCalendar, IssueCalendar } from './calendar.commands';
import { CalendarEntity } from './calendar.entity';
import { GetCalendar } from './calendar.query';

@Controller()
export class CalendarController {
  constructor(
    private readonly commands: CommandBus,
    private readonly config: ClubConfig,
    private readonly database: Database,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /notices/calendar')
  async state(@Context() { actor }: CommandContext): Promise<CalendarState> {
    return { issued: await this.database.repository(CalendarEntity).existsBy({ memberId: actor.id }) };
  }

  @Route('POST /notices/calendar')
  issue(@Context() context: CommandContext, @AcceptLanguage() { language }: Wording): Promise<CalendarLink> {
    return this.commands.execute(new IssueCalendar(context, language));
  }

  @Route('DELETE /notices/calendar')
  close(@Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new CloseCalendar(context));
  }

  @Route('GET /calendars/{id}/fixtures.ics')
  async feed(secret: string, @Req() { protocol, host }: FastifyRequest): Promise<StreamableFile> {
    const text = await this.queries.execute(new GetCalendar(secret, this.config.publicUrl ?? `${protocol}://${host}`));
    return new StreamableFile(Buffer.from(text), { type: 'text/calendar; charset=utf-8' });
  }
}
