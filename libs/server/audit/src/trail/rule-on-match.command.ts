import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { RulingRequest } from '@scorebook/contracts';
import { arbitrate, checkRuling, match, refuseRuling, undoResult, type FixtureLink } from '@scorebook/domain';
import { accepted, Streams, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { newDecision, ResultWriter, TournamentWriter } from '@scorebook/server-tournaments';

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
    private readonly units: UnitsOfWork,
    private readonly results: ResultWriter,
    private readonly matches: MatchWriter,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, id, request }: RuleOnMatch): Promise<void> {
    const link = (await this.streams.stateOf(match, id))?.fixture;
    await this.units.run(context, link?.tournament ?? id, async (unit) => {
      const state = await this.matches.load(unit, id);
      accepted(checkRuling(state, request, unit.actor, request.version));
      if (link && request.type !== 'uphold') return this.correctFixture(unit, id, link, request);
      const note = this.texts.add(unit, request.reason, state.players);
      const events = accepted(arbitrate(state, request, { actor: unit.actor, note }, unit.at));
      await this.matches.record(unit, state, events);
    });
  }

  /** A fixture cannot be left without a result, so annulling its match is a double forfeit. */
  private async correctFixture(unit: UnitOfWork, id: string, link: FixtureLink, request: RulingRequest): Promise<void> {
    const loaded = await this.tournaments.loadFixture(unit, link.tournament, link.fixture);
    if (loaded.match.id !== id) accepted(refuseRuling('ruling-on-replayed-match'));
    if (request.type === 'undo') {
      const note = this.texts.add(unit, request.reason, loaded.match.players);
      const dependents = await this.tournaments.dependentsOf(unit, loaded);
      const events = accepted(undoResult(newDecision(loaded.state, unit), loaded.fixture, { note }, dependents));
      return this.tournaments.record(unit, link.tournament, events);
    }
    await this.results.enter(
      unit,
      { id: link.tournament, fixture: link.fixture },
      {
        winner: request.type === 'award' ? request.winner : null,
        forfeit: request.type === 'annul',
        reason: request.reason,
      },
    );
  }
}
