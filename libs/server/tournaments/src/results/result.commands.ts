import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Correction, FixtureChange, FixtureResult } from '@scorebook/contracts';
import {
  changeFixture,
  checkRevision,
  enterResult,
  fromPoints,
  concernedBy,
  tableResultOf,
  undoResult,
  type TournamentEvent,
} from '@scorebook/domain';
import { accepted, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { tournamentRefusal } from '../refusals';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';

export interface FixtureAddress {
  readonly id: string;
  readonly fixture: string;
}

export class EnterResult extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly at: FixtureAddress,
    readonly request: FixtureResult,
  ) {
    super();
  }
}

@Injectable()
export class ResultWriter {
  constructor(
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async enter(
    unit: UnitOfWork,
    { id, fixture: fixtureId }: FixtureAddress,
    request: FixtureResult,
  ): Promise<TournamentEvent[]> {
    const loaded = await this.tournaments.loadFixture(unit, id, fixtureId);
    const { fixture, match } = loaded;
    accepted(checkRevision(fixture, request.revision));
    const result = accepted(tableResultOf(loaded.state, fixture, match, request));
    const note = this.texts.note(unit, request.reason, concernedBy(loaded.state, fixture));
    const events = accepted(enterResult(match, { ...result, actor: unit.actor, note }, unit.at));
    if (events.length === 0 && request.dependents === 'void' && fixture.results.at(-1)?.kept)
      throw tournamentRefusal('kept-already');
    if (events.length === 0) return [];
    const ruled = await this.matches.record(unit, match, events);
    return this.tournaments.acceptResult(unit, { ...loaded, match: ruled }, 'table', request.dependents);
  }
}

@CommandHandler(EnterResult)
export class EnterResultHandler implements ICommandHandler<EnterResult> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly results: ResultWriter,
  ) {}

  execute({ context, at, request }: EnterResult): Promise<void> {
    return this.units.run(context, at.id, async (unit) => void (await this.results.enter(unit, at, request)));
  }
}

export class UndoResult extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly at: FixtureAddress,
    readonly request: Correction,
  ) {
    super();
  }
}

@CommandHandler(UndoResult)
export class UndoResultHandler implements ICommandHandler<UndoResult> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, at, request }: UndoResult): Promise<void> {
    return this.units.run(context, at.id, async (unit) => {
      const loaded = await this.tournaments.loadFixture(unit, at.id, at.fixture);
      const { state, fixture } = loaded;
      accepted(checkRevision(fixture, request.revision));
      const note = this.texts.note(unit, request.reason, concernedBy(state, fixture));
      const dependents = await this.tournaments.dependentsOf(unit, loaded, request.dependents);
      await this.tournaments.record(
        unit,
        at.id,
        accepted(undoResult(newDecision(state, unit), fixture, { note }, dependents)),
      );
    });
  }
}

export class ChangeFixture extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly at: FixtureAddress,
    readonly request: FixtureChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeFixture)
export class ChangeFixtureHandler implements ICommandHandler<ChangeFixture> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, at, request }: ChangeFixture): Promise<void> {
    return this.units.run(context, at.id, async (unit) => {
      const { state, fixture, match } = await this.tournaments.loadFixture(unit, at.id, at.fixture);
      accepted(checkRevision(fixture, request.revision));
      const score = request.score && accepted(fromPoints(match.game, request.score));
      await this.tournaments.record(unit, at.id, accepted(changeFixture(state, fixture, { ...request, score })));
    });
  }
}
