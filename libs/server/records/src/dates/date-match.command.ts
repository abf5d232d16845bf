import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { MatchDate } from '@scorebook/contracts';
import { dateMatch, match, UNDATED, UNKNOWN_DATE } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { accepted, Texts, UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES, MatchWriter } from '@scorebook/server-play';

const AT_ONCE = 25;

export class DateMatch extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: MatchDate,
  ) {
    super();
  }
}

@CommandHandler(DateMatch)
export class DateMatchHandler implements ICommandHandler<DateMatch> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ context, id, request: { playedOn, reason, wholeTournament } }: DateMatch): Promise<void> {
    const tournament = await this.units.run(context, id, async (unit) => {
      const state = await this.matches.load(unit, id);
      const note = state.playedOn === playedOn ? null : this.texts.note(unit, reason, state.players);
      unit.record(match, id, accepted(dateMatch(state, playedOn, note, unit.at)));
      return state.fixture?.tournament ?? null;
    });
    if (wholeTournament && tournament) await this.dateOthers(context, tournament, playedOn);
  }

  private async dateOthers({ actor }: CommandContext, tournament: string, playedOn: string): Promise<void> {
    await this.views.afterWrite(MATCHES);
    const rows = await this.database
      .repository(MatchEntity)
      .pick(['id'], { where: { tournament, playedOn: UNDATED, phase: 'over' } });
    for (let at = 0; at < rows.length; at += AT_ONCE) {
      await this.units.run({ actor }, tournament, async (unit) => {
        for (const { id } of rows.slice(at, at + AT_ONCE)) {
          const state = await this.matches.load(unit, id);
          if (state.playedOn === UNKNOWN_DATE)
            unit.record(match, id, accepted(dateMatch(state, playedOn, null, unit.at)));
        }
      });
    }
  }
}
