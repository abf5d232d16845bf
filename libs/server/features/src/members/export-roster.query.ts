import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isPartOfName, nameKey } from '@scorebook/domain';
import { csvOf } from '../platform/csv';
import { MemberRecords } from './member-records';

const ENGLISH = [
  'Name',
  'Born',
  'E-mail',
  'Phone',
  'Outside id',
  'Outside rating',
  'Categories',
  'Public name',
  'Given name',
  'Namesake',
  'May be a child',
];
const HUNGARIAN = [
  'Név',
  'Született',
  'E-mail',
  'Telefon',
  'Külső azonosító',
  'Külső értékszám',
  'Kategóriák',
  'Nyilvános név',
  'Keresztnév',
  'Névrokon',
  'Gyermek lehet',
];

export class ExportRoster extends Query<string> {
  constructor(readonly inHungarian: boolean) {
    super();
  }
}

@QueryHandler(ExportRoster)
export class ExportRosterHandler implements IQueryHandler<ExportRoster> {
  constructor(private readonly records: MemberRecords) {}

  async execute({ inHungarian }: ExportRoster): Promise<string> {
    const members = await this.records.all();
    const byKey = new Map<string, string[]>();
    for (const { id, name } of members) byKey.set(nameKey(name), [...(byKey.get(nameKey(name)) ?? []), id]);
    const rows = members.map((record) => {
      const { born, email, phone, outsideId, outsideRating, categories, child, shortName, givenName } = record.details;
      const namesakes = byKey.get(nameKey(record.name)) ?? [];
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
        namesakes.length > 1 ? namesakes.indexOf(record.id) + 1 : null,
        child === null ? null : (inHungarian ? ['nem', 'igen'] : ['no', 'yes'])[Number(child)],
      ];
    });
    return csvOf([inHungarian ? HUNGARIAN : ENGLISH, ...rows]);
  }
}
