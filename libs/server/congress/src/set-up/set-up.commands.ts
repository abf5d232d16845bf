import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { congress, joinCongress, setUpCongress, type SectionTerms } from '@scorebook/congress';
import type { CongressSetUp, Created, NewTournament } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import { accepted, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { SetUpReader, TournamentWriter } from '@scorebook/server-tournaments';
import { CongressTexts } from '../views/congress-texts';
import { CongressWriter } from './congress-writer';

/** Announces an event or, given its id, replaces its details. New sections are created in the same commit. */
export class SetUpCongress extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: CongressSetUp,
    readonly id?: string,
  ) {
    super();
  }
}

@CommandHandler(SetUpCongress)
export class SetUpCongressHandler implements ICommandHandler<SetUpCongress> {
  constructor(
    private readonly congresses: CongressWriter,
    private readonly setUps: SetUpReader,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
    private readonly words: CongressTexts,
  ) {}

  execute({ context, request, id: given }: SetUpCongress): Promise<Created> {
    const id = given ?? randomUUID();
    return this.units.run(context, id, async (unit) => {
      const before = given === undefined ? null : await this.congresses.load(unit, id);
      const sections: SectionTerms[] = [];
      for (const { tournament: asked, ...terms } of request.sections)
        sections.push({ ...terms, tournament: typeof asked === 'string' ? asked : await this.create(unit, asked) });
      const { federation, firstDay, lastDay, schedule, phoneEntries, checkIn, revision } = request;
      const terms = { federation, firstDay, lastDay, schedule, phoneEntries, checkIn, sections };
      unit.record(congress, id, accepted(setUpCongress(before, terms, revision)));

      const ids = sections.map((section) => section.tournament);
      if (before) await this.congresses.release(unit, before, ids);
      for (const [index, section] of ids.entries()) {
        const state = await this.tournaments.load(unit, section);
        await this.tournaments.record(unit, section, accepted(joinCongress(state, id, index + 1)));
      }
      await this.words.save(unit, id, request);
      return { id };
    });
  }

  /** With check-in, since only such a list may start empty. */
  private async create(unit: UnitOfWork, setUp: NewTournament): Promise<string> {
    const id = randomUUID();
    const checkIn = setUp.checkIn ?? (!setUp.players?.length && !setUp.teams?.length);
    await this.tournaments.record(unit, id, accepted(await this.setUps.decide(unit, null, { ...setUp, checkIn })));
    this.texts.put(unit, streamOf(tournament, id), setUp.name);
    return id;
  }
}

export class DissolveCongress extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(DissolveCongress)
export class DissolveCongressHandler implements ICommandHandler<DissolveCongress> {
  constructor(
    private readonly congresses: CongressWriter,
    private readonly units: UnitsOfWork,
    private readonly words: CongressTexts,
  ) {}

  execute({ context, id }: DissolveCongress): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await this.congresses.release(unit, await this.congresses.load(unit, id));
      unit.record(congress, id, [{ type: 'congress.dissolved', data: {} }]);
      this.words.remove(unit, id);
    });
  }
}
