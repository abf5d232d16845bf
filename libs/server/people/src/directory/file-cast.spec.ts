import type { Traits } from '@scorebook/domain';
import { Directory } from './directory';
import { FileCast, withTraitsFirst } from './file-cast';

type Line = Partial<Traits> & { name?: string; group?: number };

function clubOf(people: Record<string, Line>) {
  const directory = new Directory();
  for (const [id, { name = 'Peter Hollin', ...traits }] of Object.entries(people))
    directory.add({ id, names: [name], born: null, outsideId: null, mergedIds: [], ...traits });
  return directory;
}

function cast(directory: Directory, ...lines: Line[]) {
  const people = lines.map(({ name = 'Hollin, Peter', group, ...traits }, at) => ({
    key: String(at),
    names: [name],
    born: null,
    outsideId: null,
    groups: new Set(group === undefined ? [] : [group]),
    spareId: `guest-new${at}`,
    ...traits,
  }));
  const file = new FileCast(directory);
  for (const person of people) file.claim(person);
  const found = new Map(withTraitsFirst(people).map((person) => [person, file.identify(person)]));
  return people.map((person) => `${found.get(person)!.person.id} ${found.get(person)!.status}`);
}

it('does not guess between two members of one name, unless a birth date tells', () => {
  const club = () => clubOf({ old: { born: '1961' }, young: { born: '1990' } });
  expect(cast(club(), {})).toEqual(['guest-new0 near']);
  expect(cast(club(), { born: '1990-02-03' })).toEqual(['young member']);
});

it('gives a member to neither of two players whose ids differ', () => {
  expect(cast(clubOf({ peter: {} }), { outsideId: '11111' }, { outsideId: '22222' })).toEqual([
    'guest-new0 near',
    'guest-new1 near',
  ]);
});

it('gives a member to the one of two opponents whose birth date agrees', () => {
  const [first, second] = cast(clubOf({ peter: { born: '1961' } }), { group: 1 }, { group: 1, born: '1961' });
  expect(first).toMatch(/^guest-new0/);
  expect(second).toBe('peter member');
});

it('takes two spellings that never meet for one guest', () => {
  expect(cast(clubOf({}), { name: 'Jörg Voß' }, { name: 'Voss, Joerg' })).toEqual([
    'guest-new0 new-guest',
    'guest-new0 new-guest',
  ]);
});

it('finds the same two guests again for the namesakes of a starting list', () => {
  expect(cast(clubOf({ 'guest-a': {}, 'guest-b': {} }), { group: 1 }, { group: 1 })).toEqual([
    'guest-a guest',
    'guest-b guest',
  ]);
});

it('asks again about a remembered spelling once a member of that very name has joined', () => {
  const club = (people: Record<string, Line>) => {
    const directory = clubOf({ john: { name: 'John Smith' }, ...people });
    directory.addChoice({ person: 'john', spelling: 'jon smith|' });
    return directory;
  };
  expect(cast(club({}), { name: 'Jon Smith' })).toEqual(['john member']);
  expect(cast(club({ jon: { name: 'Jon Smith' } }), { name: 'Jon Smith' })).toEqual(['guest-new0 near']);
});
