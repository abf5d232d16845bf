import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  carriedOver,
  excludeEachOther,
  isListed,
  listEntry,
  mainSections,
  misfitOf,
  refuseForCongress as refuse,
  rivalEntry,
  sectionsFor,
  unlistEntry,
  type Candidate,
  type Section,
} from '@scorebook/congress';
import type { EntryRemoval, NewCongressEntry, PlacedEntry, RatingsRenewed, SectionChoice } from '@scorebook/contracts';
import {
  distinctRatings,
  enterLate,
  entryOf,
  givenNameIn,
  holds,
  NO_DETAILS,
  traitsOf,
  type TournamentEvent,
} from '@scorebook/domain';
import { accepted, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { MemberRecords, People } from '@scorebook/server-people';
import { newDecision, TournamentWriter } from '@scorebook/server-tournaments';
import { EntrantRecords, type Recognised } from './entrant-records';
import { Fields, outsideRatingIn, sectionIn, type Field } from './field';

export abstract class CongressCommand<Request, Outcome = void> extends Command<Outcome> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: Request,
  ) {
    super();
  }
}

function placed(field: Field, asked: string | undefined, candidateFor: (section: Section) => Candidate): Section {
  if (asked !== undefined) return sectionIn(field, asked);
  const [best] = sectionsFor(mainSections(field.sections), candidateFor, field.congress.firstDay);
  return best ?? accepted<Section>(refuse('no-section-fits'));
}

/** Whether the player is acting alone, and so is held to the limits. */
function actsAlone(unit: UnitOfWork, player: string): boolean {
  if (!holds(unit.actor, 'arbiter')) return unit.actor.id === player || accepted<boolean>(refuse('not-own-entry'));
  if (unit.actor.id !== player) unit.onBehalfOf = player;
  return false;
}

/** An arbiter enters one person. In a section that has started it is a late entry. */
export class AddEntry extends CongressCommand<NewCongressEntry, PlacedEntry> {}

@CommandHandler(AddEntry)
export class AddEntryHandler implements ICommandHandler<AddEntry> {
  constructor(
    private readonly entrants: EntrantRecords,
    private readonly fields: Fields,
    private readonly people: People,
    private readonly records: MemberRecords,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  async execute({ context, id, request }: AddEntry): Promise<PlacedEntry> {
    const { player, section } = await this.units.run(context, id, async (unit) => {
      const field = await this.fields.load(unit, id);
      const entrant = await this.whoIs(request);
      const { id: player, name, details, stored } = entrant;
      const rate = await this.fields.rater(field, [player]);
      const candidateFor = (section: Section): Candidate => ({
        rating: request.rating ?? rate(section, player, details, stored?.details ?? NO_DETAILS),
        born: stored?.details.born ?? details.born,
      });
      const target = placed(field, request.section, candidateFor);
      const rival = rivalEntry(field.sections, target, player);
      const given = details.fideId ?? details.nationalId ?? '';
      if (rival && entrant.byIdAlone)
        accepted(refuse('id-entered-already', { row: 0, id: given, name: stored?.name ?? '', section: rival.name }));
      // Someone who missed the start is still on the list, and may come in late.
      if (rival && entryOf(rival.state, player)) accepted(refuse('entered-already', { name, section: rival.name }));

      if ('name' in request) await this.entrants.save(unit, [entrant]);
      else this.people.relyOn(unit, [player]);
      const { rating } = candidateFor(target);
      await this.tournaments.record(unit, target.tournament, await this.entryIn(unit, field, target, player, rating));
      return { player, section: target.tournament };
    });
    return { player: (await this.people.lookUpFor(context.actor, [player]))(player), section };
  }

  private async whoIs(request: NewCongressEntry): Promise<Recognised> {
    const applicant =
      'player' in request
        ? { name: (await this.records.get(request.player)).name, details: NO_DETAILS, chosen: request.player }
        : {
            name: request.name,
            details: {
              ...NO_DETAILS,
              ...request.details,
              outsideRatings: distinctRatings(request.details.outsideRatings ?? []),
              givenName: request.names ? givenNameIn(request.name, request.names) : null,
            },
          };
    const [entrant] = await this.entrants.recognise([applicant]);
    return entrant ?? accepted<Recognised>(refuse('no-section-fits'));
  }

  private async entryIn(
    unit: UnitOfWork,
    { congress }: Field,
    section: Section,
    player: string,
    rating: number | null,
  ): Promise<TournamentEvent[]> {
    const { state } = section;
    // Whoever is typed in on the day is standing at the desk.
    const checkedIn = !congress.checkIn || unit.day >= congress.firstDay;
    if (state.status === 'draft') return accepted(listEntry(section, player, { rating, checkedIn }));
    const begun = await this.tournaments.begunAmong(unit, traitsOf(state).bracket ? state.fixtures : []);
    return accepted(enterLate(newDecision(state, unit), { player, rating }, begun));
  }
}

/** Enters oneself, or moves an entry before the start. */
export class ChooseSection extends CongressCommand<SectionChoice & { player: string }> {}

@CommandHandler(ChooseSection)
export class ChooseSectionHandler implements ICommandHandler<ChooseSection> {
  constructor(
    private readonly fields: Fields,
    private readonly people: People,
    private readonly records: MemberRecords,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, id, request: { player, section: asked, from } }: ChooseSection): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const [field, alone] = [await this.fields.load(unit, id), actsAlone(unit, player)];
      const { congress, sections } = field;
      if (alone && !congress.phoneEntries) accepted(refuse('entries-by-arbiter'));
      const [{ details }, rate] = [await this.records.get(player), await this.fields.rater(field, [player])];
      const candidateFor = (section: Section): Candidate => {
        // A rating that the arbiter has set moves with the entry.
        const earlier = rivalEntry(sections, section, player);
        const kept = earlier && entryOf(earlier.state, player)?.rating;
        return { rating: kept ?? rate(section, player, details), born: details.born };
      };
      const target = placed(field, asked, candidateFor);
      if (isListed(target, player)) return;
      const candidate = candidateFor(target);
      const misfit = alone && misfitOf(target.limits, candidate, congress.firstDay);
      if (misfit) accepted(refuse('outside-limits', { section: target.name, misfit: misfit.replaceAll('-', '_') }));

      const left = sections.filter(
        (each) => isListed(each, player) && (each.tournament === from || excludeEachOther(each, target)),
      );
      const earlier = left[0]?.state;
      const checkedIn = !congress.checkIn || (earlier !== undefined && entryOf(earlier, player)?.checkedIn === true);
      for (const section of left)
        await this.tournaments.record(unit, section.tournament, accepted(unlistEntry(section, player)));
      await this.tournaments.record(
        unit,
        target.tournament,
        accepted(listEntry(target, player, { ...candidate, checkedIn })),
      );
      const listed = await this.tournaments.load(unit, target.tournament);
      if (earlier) await this.tournaments.record(unit, listed.id, carriedOver(earlier, listed, player));
      this.people.relyOn(unit, [player]);
    });
  }
}

export class RemoveEntry extends CongressCommand<EntryRemoval & { player: string }> {}

@CommandHandler(RemoveEntry)
export class RemoveEntryHandler implements ICommandHandler<RemoveEntry> {
  constructor(
    private readonly fields: Fields,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, id, request: { player, section } }: RemoveEntry): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      actsAlone(unit, player);
      const field = await this.fields.load(unit, id);
      await this.tournaments.record(unit, section, accepted(unlistEntry(sectionIn(field, section), player)));
    });
  }
}

/** Gives the entries of sections that have not started the outside ratings that their people now have. */
export class RenewRatings extends CongressCommand<null, RatingsRenewed> {}

@CommandHandler(RenewRatings)
export class RenewRatingsHandler implements ICommandHandler<RenewRatings> {
  constructor(
    private readonly fields: Fields,
    private readonly records: MemberRecords,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, id }: RenewRatings): Promise<RatingsRenewed> {
    return this.units.run(context, id, async (unit) => {
      let changed = 0;
      for (const section of (await this.fields.load(unit, id)).sections) {
        const { state } = section;
        if (state.status !== 'draft' || state.partners) continue;
        const events = [...(await this.records.find(state.players))].flatMap(
          ([player, { details }]): TournamentEvent[] => {
            // One of no stated source may be older than the entry's own.
            const rating = outsideRatingIn(section, { ...details, outsideRating: null });
            const same = rating === null || rating === entryOf(state, player)?.rating;
            return same ? [] : [{ type: 'tournament.entry-changed', data: { player, rating, note: null } }];
          },
        );
        await this.tournaments.record(unit, state.id, events);
        changed += events.length;
      }
      return { changed };
    });
  }
}
