import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewSeason, SeasonPublication } from '@scorebook/contracts';
import {
  discardSeason,
  publishLists,
  season,
  setUpSeason,
  streamOf,
  tournament,
  type SeasonState,
} from '@scorebook/domain';
import { accepted, Streams, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { refuseForTeams } from '@scorebook/teams';
import { convertedRules, inHundredths } from './hundredths';
import { existing, SeasonReader } from './season-reader';

@Injectable()
export class SeasonWriter {
  constructor(
    private readonly reader: SeasonReader,
    private readonly streams: Streams,
    private readonly texts: Texts,
  ) {}

  /** `state` is null for a new season. */
  async setUp(unit: UnitOfWork, id: string, state: SeasonState | null, request: NewSeason): Promise<void> {
    const { name, edition, ageDay, ...setup } = request;
    const known = new Map((await this.reader.tournaments(setup.tournaments)).map((each) => [each.id, each]));
    for (const added of setup.tournaments.filter((each) => !state?.tournaments.includes(each)))
      if ((await this.streams.stateOf(tournament, added))?.squads) accepted(refuseForTeams('teams-not-in-season'));
    const rules = convertedRules(setup.rules, inHundredths);
    const asked = { ...setup, rules, ageDay: ageDay ?? state?.ageDay ?? unit.day };
    unit.record(season, id, accepted(setUpSeason(state, asked, known, edition)));
    this.texts.put(unit, streamOf(season, id), name);
  }
}

export class SetUpSeason extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewSeason,
  ) {
    super();
  }
}

@CommandHandler(SetUpSeason)
export class SetUpSeasonHandler implements ICommandHandler<SetUpSeason> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly seasons: SeasonWriter,
  ) {}

  execute({ context, request }: SetUpSeason): Promise<Created> {
    const id = randomUUID();
    return this.units.run(context, id, async (unit) => {
      await this.seasons.setUp(unit, id, null, request);
      return { id };
    });
  }
}

export class ChangeSeason extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: NewSeason,
  ) {
    super();
  }
}

@CommandHandler(ChangeSeason)
export class ChangeSeasonHandler implements ICommandHandler<ChangeSeason> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly seasons: SeasonWriter,
  ) {}

  execute({ context, id, request }: ChangeSeason): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await this.seasons.setUp(unit, id, existing(await unit.load(season, id)), request);
    });
  }
}

export class DiscardSeason extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(DiscardSeason)
export class DiscardSeasonHandler implements ICommandHandler<DiscardSeason> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
  ) {}

  execute({ context, id }: DiscardSeason): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      unit.record(season, id, accepted(discardSeason(existing(await unit.load(season, id)))));
      this.texts.remove(unit, streamOf(season, id));
    });
  }
}

export class PublishSeason extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: SeasonPublication,
  ) {
    super();
  }
}

@CommandHandler(PublishSeason)
export class PublishSeasonHandler implements ICommandHandler<PublishSeason> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly reader: SeasonReader,
  ) {}

  execute({ context, id, request: { lists, final } }: PublishSeason): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = existing(await unit.load(season, id));
      unit.record(season, id, accepted(publishLists(state, await this.reader.currentLists(state, lists), final)));
    });
  }
}
