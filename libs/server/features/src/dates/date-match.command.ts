import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { MatchDate } from '@scorebook/contracts';
import { dateMatch, match, UNKNOWN_DATE } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { MatchWriter } from '../matches/match-writer';
import { MATCHES } from '../matches/matches.projection';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { Views } from '../platform/views';
import { UNDATED } from './sort-keys';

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
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ context, id, request: { playedOn, reason, wholeTournament } }: DateMatch): Promise<void> {
    const tournament = await this.changes.run(context, id, async (change) => {
      const state = await this.matches.load(change, id);
      const note = state.playedOn === playedOn ? null : this.texts.note(change, reason, state.players);
      change.record(match, id, accepted(dateMatch(state, playedOn, note, change.at)));
      return state.fixture?.tournament ?? null;
    });
    if (wholeTournament && tournament) await this.dateOthers(context, tournament, playedOn);
  }

  private async dateOthers({ actor }: CommandContext, tournament: string, playedOn: string): Promise<void> {
    await this.views.afterWrite(MATCHES);
    const rows = await this.database.query<{ id: string }>(
      `SELECT id FROM matches WHERE tournament = $1 AND played_on = $2 AND phase = 'over'`,
      [tournament, UNDATED],
    );
    for (let at = 0; at < rows.length; at += AT_ONCE) {
      await this.database.giveWay();
      await this.changes.run({ actor }, tournament, async (change) => {
        for (const { id } of rows.slice(at, at + AT_ONCE)) {
          const state = await this.matches.load(change, id);
          if (state.playedOn === UNKNOWN_DATE)
            change.record(match, id, accepted(dateMatch(state, playedOn, null, change.at)));
        }
      });
    }
  }
}
