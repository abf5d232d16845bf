import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { RulingRequest } from '@scorebook/contracts';
import { arbitrate, checkRuling, match, refuseRuling, undoResult, type FixtureLink } from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Streams } from '../platform/streams';
import { Texts } from '../platform/texts';
import { ResultDesk } from '../tournaments/result.commands';
import { proceed, TournamentWriter } from '../tournaments/tournament-writer';

export class RuleOnMatch extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: RulingRequest,
  ) {
    super();
  }
}

@CommandHandler(RuleOnMatch)
export class RuleOnMatchHandler implements ICommandHandler<RuleOnMatch> {
  constructor(
    private readonly changes: Changes,
    private readonly desk: ResultDesk,
    private readonly matches: MatchWriter,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, id, request }: RuleOnMatch): Promise<void> {
    const link = (await this.streams.stateOf(match, id))?.fixture;
    await this.changes.run(context, link?.tournament ?? id, async (change) => {
      const state = await this.matches.load(change, id);
      accepted(checkRuling(state, request, change.actor, request.version));
      if (link && request.type !== 'uphold') return this.correctFixture(change, id, link, request);
      const note = this.texts.add(change, request.reason, state.players);
      const events = accepted(arbitrate(state, request, { actor: change.actor, note }, change.at));
      await this.matches.record(change, state, events);
    });
  }

  /** A fixture cannot be left without a result, so annulling its match is a double forfeit. */
  private async correctFixture(change: Change, id: string, link: FixtureLink, request: RulingRequest): Promise<void> {
    const loaded = await this.tournaments.loadFixture(change, link.tournament, link.fixture);
    if (loaded.match.id !== id) accepted(refuseRuling('ruling-on-replayed-match'));
    if (request.type === 'undo') {
      const note = this.texts.add(change, request.reason, loaded.match.players);
      const dependents = await this.tournaments.dependentsOf(change, loaded);
      const events = accepted(undoResult(proceed(loaded.state), loaded.fixture, { note }, dependents));
      return this.tournaments.record(change, link.tournament, events);
    }
    await this.desk.enter(
      change,
      { id: link.tournament, fixture: link.fixture },
      {
        winner: request.type === 'award' ? request.winner : null,
        forfeit: request.type === 'annul',
        reason: request.reason,
      },
    );
  }
}
