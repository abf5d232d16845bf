import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewSeason, SeasonPublication } from '@scorebook/contracts';
import { discardSeason, publishLists, season, setUpSeason, streamOf } from '@scorebook/domain';
import { accepted, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { convertedRules, inHundredths } from './hundredths';
import { existing, SeasonReader } from './season-reader';

/** Without an id, it creates one. */
export class SetUpSeason extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewSeason,
    readonly id?: string,
  ) {
    super();
  }
}

@CommandHandler(SetUpSeason)
export class SetUpSeasonHandler implements ICommandHandler<SetUpSeason> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly reader: SeasonReader,
    private readonly texts: Texts,
  ) {}

  execute({ context, request: { name, edition, ageDay, ...setup }, id: given }: SetUpSeason): Promise<Created> {
    const id = given ?? randomUUID();
    return this.units.run(context, id, async (unit) => {
      const state = given === undefined ? null : existing(await unit.load(season, id));
      const known = new Map((await this.reader.tournaments(setup.tournaments)).map((each) => [each.id, each]));
      const rules = convertedRules(setup.rules, inHundredths);
      const asked = { ...setup, rules, ageDay: ageDay ?? state?.ageDay ?? unit.day };
      unit.record(season, id, accepted(setUpSeason(state, asked, known, edition)));
      this.texts.put(unit, streamOf(season, id), name);
      return { id };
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
