import { OperatorError } from '../operator-error';

const OLDEST_VERSION = 15;

/** Names are quoted for SQL where they need it. */
export interface ServerFacts {
  readonly version: number;
  readonly database: string;
  readonly user: string;
  readonly encoding: string;
  readonly standby: boolean;
  readonly readOnly: boolean;
  readonly fsync: boolean;
  readonly waitsForDisk: boolean;
  readonly connections: number;
  readonly searchPath: string;
  readonly pathFromUrl: boolean;
  /** Where a new table would go. */
  readonly schema: string | null;
  readonly mayCreate: boolean;
  /** Whether that schema has a table by the name of our list of migrations. */
  readonly hasMigrations: boolean;
  /** Every club in the database, those on the search path first. */
  readonly clubs: readonly StoredClub[];
}

interface StoredClub {
  readonly schema: string;
  readonly owner: string;
  readonly onPath: boolean;
  readonly writable: boolean;
}

/** It has to run on servers that are too old. */
export const SERVER_FACTS = `
  SELECT current_setting('server_version_num')::integer / 10000 AS version,
    quote_ident(current_database()) AS database, quote_ident(current_user) AS user,
    current_setting('server_encoding') AS encoding, pg_is_in_recovery() AS standby,
    current_setting('transaction_read_only')::boolean AS "readOnly", current_setting('fsync')::boolean AS fsync,
    current_setting('synchronous_commit') <> 'off' AS "waitsForDisk",
    least(current_setting('max_connections')::integer,
      (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
      (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())) AS connections,
    current_setting('search_path') AS "searchPath",
    (SELECT source = 'client' FROM pg_settings WHERE name = 'search_path') AS "pathFromUrl",
    quote_ident(current_schema()) AS schema, has_schema_privilege(current_schema(), 'CREATE') IS TRUE AS "mayCreate",
    EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations') AS "hasMigrations",
    (SELECT coalesce(json_agg(json_build_object('schema', quote_ident(nspname),
        'owner', quote_ident(pg_get_userbyid(relowner)), 'onPath', nspname = ANY(current_schemas(false)),
        'writable', has_table_privilege(c.oid, 'UPDATE')) ORDER BY array_position(current_schemas(false), nspname)), '[]')
      FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relname = 'log_head' AND relkind = 'r') AS clubs`;

/** The one that the search path leads to. */
export function clubIn({ clubs }: ServerFacts): StoredClub | undefined {
  return clubs.find(({ onPath }) => onPath);
}

function encodingFault(facts: ServerFacts): string {
  const { database, encoding, user } = facts;
  const copy = clubIn(facts) ? `  pg_dump --encoding=UTF8 ${database} | psql NEW\n` : '';
  return `The database ${database} is in ${encoding}, and Scorebook needs UTF8 to hold every name. Run:
  createdb --encoding=UTF8 --locale=C --template=template0 --owner=${user} NEW
${copy}Then put NEW in DATABASE_URL.`;
}

function placeFault(facts: ServerFacts): string | null {
  const { database, user, schema, searchPath } = facts;
  const club = clubIn(facts);
  if (club)
    return club.writable
      ? null
      : `The club's tables belong to ${club.owner}, and ${user} may not change them. Put that user in DATABASE_URL, or run as a superuser: GRANT ${club.owner} TO ${user}`;
  // A search_path that was changed on the server must not turn a club into an empty one.
  const hidden = facts.clubs.find(({ owner }) => owner === user);
  if (hidden && !facts.pathFromUrl)
    return `The schema ${hidden.schema} holds a club, but is not on the search_path (${searchPath}). Add options=-csearch_path=${hidden.schema} to DATABASE_URL, or name another schema there for a new club.`;
  if (!schema)
    return `The search_path (${searchPath}) has no schema that ${user} may use. As the owner of the database ${database}, create that schema if it is missing, and run in it: GRANT USAGE, CREATE ON SCHEMA name TO ${user}`;
  if (!facts.mayCreate)
    return `The user ${user} may not create tables in the database ${database}. As its owner, run in it: GRANT CREATE ON SCHEMA ${schema} TO ${user}`;
  return facts.hasMigrations ? sharedDatabase('a table "migrations"') : null;
}

export function sharedDatabase(found: string): string {
  return `The database of DATABASE_URL holds another program's tables (${found}). Give the club an empty database.`;
}

function faultOf(facts: ServerFacts): string | null {
  const { version, database, user } = facts;
  if (version < OLDEST_VERSION)
    return `Scorebook needs PostgreSQL ${OLDEST_VERSION} or later, and the server of DATABASE_URL is version ${version}. Upgrade it, or use another.`;
  if (facts.standby) return 'The server of DATABASE_URL is a read-only standby. Name the primary server there.';
  if (facts.encoding !== 'UTF8') return encodingFault(facts);
  if (facts.readOnly)
    return `The database ${database} is read-only for ${user}. Turn default_transaction_read_only off wherever it was set: for the database, the user or the server.`;
  return placeFault(facts);
}

/** Refuses a database that would fail later, in the middle of someone's work. */
export function requireFitServer(facts: ServerFacts): void {
  const fault = faultOf(facts);
  if (fault) throw new OperatorError(fault);
}
