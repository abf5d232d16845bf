import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { CalendarLink } from '@scorebook/contracts';
import type { Language } from '@scorebook/messages';
import { digestOf, randomToken, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { loadMember } from '@scorebook/server-people';
import { CalendarEntity } from './calendar.entity';

/** Any earlier address stops working. */
export class IssueCalendar extends Command<CalendarLink> {
  constructor(
    readonly context: CommandContext,
    readonly language: Language,
  ) {
    super();
  }
}

@CommandHandler(IssueCalendar)
export class IssueCalendarHandler implements ICommandHandler<IssueCalendar> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context, language }: IssueCalendar): Promise<CalendarLink> {
    const memberId = context.actor.id;
    return this.units.run(context, memberId, async (unit) => {
      await loadMember(unit, memberId);
      const secret = randomToken();
      unit.insert(CalendarEntity, { memberId, digest: digestOf(secret), language }, 'replace');
      return { path: `/api/calendars/${secret}/fixtures.ics` };
    });
  }
}

export class CloseCalendar extends Command<void> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(CloseCalendar)
export class CloseCalendarHandler implements ICommandHandler<CloseCalendar> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context }: CloseCalendar): Promise<void> {
    const memberId = context.actor.id;
    return this.units.run(context, memberId, (unit) => unit.write(CalendarEntity, (rows) => rows.delete({ memberId })));
  }
}
