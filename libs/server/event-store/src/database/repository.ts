import {
  DefaultNamingStrategy,
  getMetadataArgsStorage,
  Raw,
  Repository as TypeOrmRepository,
  type DataSource,
  type EntityManager,
  type FindManyOptions,
  type FindOperator,
  type FindOptionsSelect,
  type ObjectLiteral,
  type QueryResult,
} from 'typeorm';
import { snakeCase } from 'typeorm/util/StringUtils.js';

export type EntityClass<Row extends ObjectLiteral = ObjectLiteral> = new () => Row;

export type Execute = (text: string, parameters?: readonly unknown[]) => Promise<QueryResult>;

/** What becomes of a new row whose primary key is taken. `replace` spares columns declared with `update: false`. */
export type OnConflict = 'fail' | 'skip' | 'replace';

export function tableNameOf(entity: EntityClass): string {
  const name = getMetadataArgsStorage().filterTables(entity)[0]?.name;
  if (!name) throw new Error(`${entity.name} does not name its table`);
  return name;
}

/** The property `memberId` is the column `member_id`. */
export class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string, customName?: string): string {
    return customName || snakeCase(property);
  }
}

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

type Scalar = string | number | boolean | Date | null;

/** An entity's row as a raw statement gives it: under the columns' names, and with `simple-json` values as text. */
export type RawRow<Row, Key extends keyof Row = keyof Row> = {
  readonly [Property in Key as SnakeCase<Property>]: AsStored<Row[Property]>;
};
type AsStored<Value> = Value extends Scalar | readonly Scalar[] ? Value : string;

/** Conditions on a time. They go by the database's clock, which all processes share. */
export const IN_FUTURE: FindOperator<Date> = Raw((column) => `${column} > now()`);
export const IN_PAST: FindOperator<Date> = Raw((column) => `${column} <= now()`);

/** A value for a time column, by the database's clock. */
export function secondsFromNow(seconds: number): () => string {
  return () => `now() + make_interval(secs => ${seconds})`;
}

class ExtendedRepository<Row extends ObjectLiteral> extends TypeOrmRepository<Row> {
  /** Like `find` with `select`, whose type would promise every column. */
  pick<Key extends keyof Row & string>(
    keys: readonly Key[],
    options: Omit<FindManyOptions<Row>, 'select'> = {},
  ): Promise<Pick<Row, Key>[]> {
    const select = Object.fromEntries(keys.map((key) => [key, true])) as FindOptionsSelect<Row>;
    return this.find({ ...options, select });
  }

  /**
   * Inserts any number of whole rows in one statement. They travel as one parameter, where `insert` takes one for each
   * value and so meets PostgreSQL's limit.
   */
  async insertMany(rows: readonly Readonly<Row>[], onConflict: OnConflict = 'fail'): Promise<void> {
    if (rows.length === 0) return;
    const { tableName, primaryColumns } = this.metadata;
    const columns = this.metadata.columns.filter(({ isVirtualProperty }) => !isVirtualProperty);
    const records = rows.map((row) => {
      const record: Record<string, unknown> = {};
      for (const { databaseName, propertyName, type } of columns) {
        const value: unknown = row[propertyName];
        record[databaseName] = type === 'simple-json' && value !== null ? JSON.stringify(value) : value;
      }
      return record;
    });
    const key = primaryColumns.map(({ databaseName }) => `"${databaseName}"`);
    const rest = columns.flatMap(({ isPrimary, isUpdate, databaseName: name }) =>
      isPrimary || !isUpdate ? [] : `"${name}" = excluded."${name}"`,
    );
    const action = onConflict === 'replace' && rest.length > 0 ? `UPDATE SET ${rest.join(', ')}` : 'NOTHING';
    await this.query(
      `INSERT INTO "${tableName}" SELECT * FROM json_populate_recordset(NULL::"${tableName}", $1)
       ${onConflict === 'fail' ? '' : `ON CONFLICT (${key.join(', ')}) DO ${action}`}`,
      [JSON.stringify(records)],
    );
  }
}

/** The methods that are one statement each. `save` and `remove` would read first, and open transactions of their own. */
export type Repository<Row extends ObjectLiteral> = Pick<
  ExtendedRepository<Row>,
  | 'find'
  | 'findBy'
  | 'findOne'
  | 'findOneBy'
  | 'pick'
  | 'exists'
  | 'existsBy'
  | 'count'
  | 'countBy'
  | 'maximum'
  | 'insert'
  | 'insertMany'
  | 'upsert'
  | 'update'
  | 'updateAll'
  | 'delete'
  | 'deleteAll'
  | 'createQueryBuilder'
>;

/** Makes repositories that take no connection of their own, and hand every statement to `execute`. */
export class Repositories {
  private readonly manager: EntityManager;

  constructor(source: DataSource, execute: Execute, inTransaction: boolean) {
    const runner = Object.assign(source.createQueryRunner(), {
      query: execute,
      isTransactionActive: inTransaction,
      startTransaction: () => Promise.reject(new Error('Only Database.transaction starts a transaction')),
    });
    this.manager = runner.manager;
  }

  of<Row extends ObjectLiteral>(entity: EntityClass<Row>): Repository<Row> {
    return new ExtendedRepository(entity, this.manager, this.manager.queryRunner);
  }
}
