import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import {
  mainSections,
  misfitOf,
  rivalEntry,
  sectionsFor,
  takesPersons,
  type Candidate,
  type Section,
} from '@scorebook/congress';
import type { CongressEntries, CongressEntry } from '@scorebook/contracts';
import { entryOf, holds, isCheckedIn, SYSTEM, type Actor } from '@scorebook/domain';
import { inStartingOrder } from '@scorebook/federation';
import { UnitsOfWork } from '@scorebook/server-kernel';
import { MemberRecords, People } from '@scorebook/server-people';
import { lookUpEntrants } from '@scorebook/server-tournaments';
import { Fields, type Field } from './field';

export class ListEntries extends Query<CongressEntries> {
  constructor(
    readonly id: string,
    readonly viewer: Actor | null,
  ) {
    super();
  }
}

@QueryHandler(ListEntries)
export class ListEntriesHandler implements IQueryHandler<ListEntries> {
  constructor(
    private readonly fields: Fields,
    private readonly people: People,
    private readonly records: MemberRecords,
    private readonly units: UnitsOfWork,
  ) {}

  async execute({ id, viewer }: ListEntries): Promise<CongressEntries> {
    const field = await this.fields.load(this.units.rehearse({ actor: viewer ?? SYSTEM }), id);
    const official = viewer !== null && holds(viewer, 'arbiter');
    const lists = await Promise.all(field.sections.map((section) => this.entriesOf(field, section, official)));
    return { items: lists.flat(), open: viewer ? await this.openTo(field, viewer.id) : [] };
  }

  private async entriesOf({ congress }: Field, section: Section, official: boolean): Promise<CongressEntry[]> {
    const { state, limits } = section;
    const missing = state.expected.map(({ player, entry }) => ({ player, entry, checkedIn: false }));
    const present = state.players.flatMap((player) => {
      const entry = entryOf(state, player);
      return entry ? { player, entry, checkedIn: isCheckedIn(state, player) } : [];
    });
    const ids = [...present, ...missing].map(({ player }) => player);
    const [person, records] = await Promise.all([
      lookUpEntrants(this.people, state, ids),
      this.records.find(takesPersons(section) ? ids : []),
    ]);
    const entries = [...present, ...missing].map(({ player, entry: { rating, status }, checkedIn }): CongressEntry => {
      const [{ name, member }, record] = [person(player), records.get(player)];
      const entry = { player: { id: player, name, member }, section: state.id, rating, status, checkedIn };
      if (!record) return { ...entry, title: null };
      const { title, fideId, club, born } = record.details;
      if (!official) return { ...entry, title };
      const misfit = state.status === 'draft' ? misfitOf(limits, { rating, born }, congress.firstDay) : null;
      return {
        ...entry,
        player: { ...entry.player, name: record.name },
        title,
        fideId: fideId ?? undefined,
        club: club ?? undefined,
        misfit: misfit ?? undefined,
      };
    });
    return inStartingOrder(entries, ({ rating, title, player }) => ({ rating, title, name: player.name ?? '' }));
  }

  private async openTo(field: Field, player: string): Promise<string[]> {
    const { congress, sections } = field;
    const drafts = sections.filter((section) => {
      const earlier = rivalEntry(sections, section, player) ?? section;
      return takesPersons(section) && [section, earlier].every(({ state }) => state.status === 'draft');
    });
    const own = congress.phoneEntries && drafts.length > 0 ? (await this.records.find([player])).get(player) : null;
    if (!own) return [];
    const rate = await this.fields.rater(field, [player]);
    const candidateFor = (section: Section): Candidate => {
      const earlier = rivalEntry(sections, section, player);
      const kept = earlier && entryOf(earlier.state, player)?.rating;
      return { rating: kept ?? rate(section, player, own.details), born: own.details.born };
    };
    const isSide = (section: Section): number => Number(!mainSections(sections).includes(section));
    return sectionsFor(drafts, candidateFor, congress.firstDay)
      .sort((a, b) => isSide(a) - isSide(b))
      .map(({ tournament }) => tournament);
  }
}
