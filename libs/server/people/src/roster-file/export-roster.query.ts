import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { fideRatingOf, isPartOfName, PersonIndex, FIDE_SPEEDS, type Described } from '@scorebook/domain';
import { csvOf } from '@scorebook/files';
import { catalogue, type Language } from '@scorebook/messages';
import { Wordings } from '@scorebook/server-kernel';
import type { English } from '../messages';
import { anyIdAndRating } from '../names/details';
import { MemberRecords } from '../roster/member-records';
import { ratingsCell } from './federation-cells';

const csvWord = catalogue<English, 'roster-csv'>('roster-csv');

const COLUMNS = [
  'name',
  'born',
  'email',
  'phone',
  'outside-id',
  'outside-rating',
  'categories',
  'public-name',
  'given-name',
  'namesake',
  'child',
  'fide-id',
  'national-id',
  'fide-name',
  'title',
  'federation',
  'sex',
  'club',
  'fide-standard',
  'fide-rapid',
  'fide-blitz',
  'other-ratings',
] as const;

export class ExportRoster extends Query<string> {
  constructor(readonly language: Language) {
    super();
  }
}

@QueryHandler(ExportRoster)
export class ExportRosterHandler implements IQueryHandler<ExportRoster> {
  constructor(
    private readonly records: MemberRecords,
    private readonly wordings: Wordings,
  ) {}

  async execute({ language }: ExportRoster): Promise<string> {
    const wording = this.wordings.in(language);
    const members = await this.records.all();
    const named = members.map(({ name }): Described => ({ names: [name], born: null, outsideId: null }));
    const places = new Map(named.map((person, place) => [person, place]));
    const index = new PersonIndex({ offersNear: false });
    for (const person of named) index.add(person);
    const rows = members.map((record, place) => {
      const { born, email, phone, categories, child, shortName, givenName } = record.details;
      const { outsideId, outsideRating } = anyIdAndRating(record.details);
      const { fideId, nationalId, fideName, title, federation, sex, club, outsideRatings } = record.details;
      const namesakes = index.identify({ names: [record.name], born: null, outsideId: null }).fits;
      return [
        record.name,
        born,
        email,
        phone,
        outsideId,
        outsideRating,
        categories.join(', '),
        shortName === false ? record.name : shortName,
        // After a change of name, the old given name would be joined to the new name on import.
        givenName !== null && isPartOfName(record.name, givenName) ? givenName : null,
        namesakes.length > 1 ? namesakes.filter((each) => (places.get(each) ?? 0) <= place).length : null,
        child === null ? null : wording.format(csvWord(child ? 'yes' : 'no')),
        ...[fideId, nationalId, fideName, title, federation, sex, club],
        ...FIDE_SPEEDS.map((speed) => fideRatingOf(record.details, speed)),
        ratingsCell(outsideRatings),
      ];
    });
    return csvOf([wording.formatEach(csvWord, COLUMNS), ...rows]);
  }
}
