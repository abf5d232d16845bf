import { EventStore } from '@scorebook/event-store';
import { schemaFaults } from '@scorebook/event-store/testing';
import { FEATURES } from '@scorebook/server';
import { useClub } from '../testing/test-club';

const test = useClub();

async function namesFrom(query: string) {
  return (await test.club.database.query<{ name: string }>(query)).map(({ name }) => name).sort();
}

it('has one declaration, which says whether it holds personal data, for every table of the database', async () => {
  const stored = await namesFrom(`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'`);
  expect(FEATURES.tables.map(({ name }) => name).sort()).toEqual(stored);
});

it.each(FEATURES.entities.map((entity) => [entity.name, entity] as const))(
  '%s has the columns, types, nullability and key of its table',
  async (_, entity) => expect(await schemaFaults(test.club.database, entity)).toEqual([]),
);

it("keeps personal data and backups out of projections' tables, which a rebuild fills from the log", () => {
  const projected = FEATURES.projections(new EventStore(test.club.database)).flatMap(({ tables }) => tables);
  const declared = FEATURES.tables.filter(({ name }) => projected.includes(name));
  expect(declared).toHaveLength(projected.length);
  expect(declared.filter(({ personalData, backup }) => personalData !== 'none' || backup)).toEqual([]);
});

it('can erase every table that grants access', () => {
  const granting = FEATURES.tables.filter(({ grantsAccess }) => grantsAccess);
  expect(granting.filter(({ personalData }) => typeof personalData !== 'object')).toEqual([]);
});
