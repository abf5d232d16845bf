import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isPartOfName, Register, type Described } from '@scorebook/domain';
import { csvOf } from '@scorebook/files';
import { MemberRecords } from '../roster/member-records';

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
    const named = members.map(({ name }): Described => ({ names: [name], born: null, outsideId: null }));
    const places = new Map(named.map((person, place) => [person, place]));
    const register = new Register({ offersNear: false });
    for (const person of named) register.add(person);
    const rows = members.map((record, place) => {
      const { born, email, phone, outsideId, outsideRating, categories, child, shortName, givenName } = record.details;
      const namesakes = register.identify({ names: [record.name], born: null, outsideId: null }).fits;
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
        child === null ? null : (inHungarian ? ['nem', 'igen'] : ['no', 'yes'])[Number(child)],
      ];
    });
    return csvOf([inHungarian ? HUNGARIAN : ENGLISH, ...rows]);
  }
}
