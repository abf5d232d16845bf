import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewSeason, SeasonPublication } from '@scorebook/contracts';
import { discardSeason, publishLists, season, setUpSeason, streamOf } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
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
    private readonly changes: Changes,
    private readonly reader: SeasonReader,
    private readonly texts: Texts,
  ) {}

  execute({ context, request: { name, edition, ageDay, ...setup }, id: given }: SetUpSeason): Promise<Created> {
    const id = given ?? randomUUID();
    return this.changes.run(context, id, async (change) => {
      const state = given === undefined ? null : existing(await change.load(season, id));
      const known = new Map((await this.reader.tournaments(setup.tournaments)).map((each) => [each.id, each]));
      const rules = convertedRules(setup.rules, inHundredths);
      const asked = { ...setup, rules, ageDay: ageDay ?? state?.ageDay ?? change.day };
      change.record(season, id, accepted(setUpSeason(state, asked, known, edition)));
      this.texts.put(change, streamOf(season, id), name);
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
    private readonly changes: Changes,
    private readonly texts: Texts,
  ) {}

  execute({ context, id }: DiscardSeason): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      change.record(season, id, accepted(discardSeason(existing(await change.load(season, id)))));
      this.texts.remove(change, streamOf(season, id));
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
    private readonly changes: Changes,
    private readonly reader: SeasonReader,
  ) {}

  execute({ context, id, request: { lists, final } }: PublishSeason): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const state = existing(await change.load(season, id));
      change.record(season, id, accepted(publishLists(state, await this.reader.currentLists(state, lists), final)));
    });
  }
}
