import 'reflect-metadata';
import type { Database, EntityClass } from '../index';

const STORED_AS: Record<string, string> = { 'simple-json': 'text', integer: 'int4', bigint: 'int8', boolean: 'bool' };
const DECLARED_AS: Record<string, unknown> = {
  text: String,
  integer: Number,
  bigint: Number,
  boolean: Boolean,
  timestamptz: Date,
};

interface StoredColumn {
  readonly name: string;
  readonly type: string;
  readonly nullable: boolean;
  readonly primary: boolean;
}

const COLUMNS = `
  SELECT attname AS name, typname AS type, NOT attnotnull AS nullable,
    EXISTS (SELECT FROM pg_index WHERE indrelid = attrelid AND indisprimary AND attnum = ANY(indkey)) AS primary
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid
  WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped`;

function describe({ type, nullable, primary }: StoredColumn) {
  return [type, nullable ? 'null' : 'not null', ...(primary ? ['primary key'] : [])].join(' ');
}

/** Where an entity and its table differ in their columns, types, nullability or primary key: one sentence each. */
export async function schemaFaults(database: Database, entity: EntityClass) {
  const { metadata } = database.repository(entity).createQueryBuilder().expressionMap.mainAlias!;
  const stored = await database.query<StoredColumn>(COLUMNS, [metadata.tableName]);
  // TypeORM needs a key for every entity, also where the table has none.
  const hasKey = stored.some(({ primary }) => primary);
  const faults = stored
    .filter(({ name }) => !metadata.findColumnWithDatabaseName(name))
    .map(({ name }) => `${name} is not in the entity`);
  for (const { databaseName: name, propertyName, type, isArray, isNullable, isPrimary } of metadata.columns.filter(
    ({ isVirtualProperty }) => !isVirtualProperty,
  )) {
    const storedType = `${isArray ? '_' : ''}${STORED_AS[String(type)] ?? String(type)}`;
    const declared = describe({ name, type: storedType, nullable: isNullable, primary: hasKey && isPrimary });
    const found = stored.find((column) => column.name === name);
    if (!found) faults.push(`${name} is not in the table`);
    else if (describe(found) !== declared) faults.push(`${name} is ${describe(found)}, and declared ${declared}`);
    // The compiler records a plain type by its constructor, and a union with null or a named type as Object.
    const property = Reflect.getMetadata('design:type', entity.prototype, propertyName);
    const fitting = isNullable ? Object : isArray ? Array : (DECLARED_AS[String(type)] ?? property);
    if (property !== Object && property !== fitting) faults.push(`${name} does not fit its property's type`);
  }
  return faults;
}
