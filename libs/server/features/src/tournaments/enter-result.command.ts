import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { FixtureResult } from '@scorebook/contracts';
import { checkWinner, enterResult, fromPoints, seatOf, turnedRound } from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { TournamentWriter } from './tournament-writer';

export class EnterResult extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly fixture: string,
    readonly request: FixtureResult,
  ) {
    super();
  }
}

@CommandHandler(EnterResult)
export class EnterResultHandler implements ICommandHandler<EnterResult> {
  constructor(
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, fixture: fixtureId, request }: EnterResult): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const { state, fixture, match } = await this.tournaments.loadFixture(change, id, fixtureId);
      const winner = seatOf(match, accepted(checkWinner(fixture, request.winner))) ?? null;
      const given = request.score ? accepted(fromPoints(match.game, request.score)) : null;
      const score = given && match.players[0] !== fixture.seated[0] ? turnedRound(given) : given;
      const note = request.reason ? this.texts.add(change, request.reason, match.players) : null;
      const events = accepted(enterResult(match, { actor: context.actor, note, winner, score }));
      if (events.length === 0) return;
      const ruled = await this.matches.record(change, match, events);
      await this.tournaments.acceptResult(
        change,
        { state, fixture, match: ruled },
        'table',
        request.dependents ?? 'keep',
      );
    });
  }
}
