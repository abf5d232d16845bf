import 'reflect-metadata';
import { spawnSync } from 'node:child_process';
import { chownSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { holdsLog, openDatabase, OperatorError } from '@scorebook/event-store';
import { scratchFolder } from '@scorebook/event-store/testing';
import { postgresServer } from '@scorebook/local-cluster';
import { ROOT, startClub } from './club-process';
import { until } from './cluster/until';
import { makeCertificates } from './operations/certificates';

// A server of its own, since these tests change its settings.
let server: Awaited<ReturnType<typeof postgresServer>>;
beforeAll(async () => {
  server = await postgresServer({ detached: false });
  await server.start();
  await run('postgres', `CREATE ROLE plain LOGIN PASSWORD 'hunter2'`);
});
afterAll(() => server?.remove());

const urlOf = (database: string): string => server.variables.DATABASE_URL.replace(/\w+$/, database);
const asPlain = (database: string, password = ':hunter2') => urlOf(database).replace(/\/\/.*@/, `//plain${password}@`);

async function run(database: string, ...statements: string[]) {
  const client = new pg.Client(urlOf(database));
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

async function create(name: string, how = '', ...settings: string[]) {
  const changes = settings.map((setting) => `ALTER DATABASE ${name} SET ${setting}`);
  await run('postgres', `CREATE DATABASE ${name} ${how}`, ...changes);
  return urlOf(name);
}

async function valueAt(url: string, expression = 'true') {
  const database = await openDatabase({ url });
  const rows = await database
    .query<{ value: unknown }>(`SELECT ${expression} AS value`)
    .finally(() => database.close());
  return rows[0]!.value;
}

async function refusalOf(url: string) {
  const error = await valueAt(url).catch((error: unknown) => error);
  expect(error).toBeInstanceOf(OperatorError);
  expect((error as Error).message).not.toContain('hunter');
  return (error as Error).message;
}

describe('a database that cannot hold a club', () => {
  it.each(['LATIN1', 'SQL_ASCII'])('is refused in %s, with nothing written', async (encoding) => {
    const url = await create(encoding.toLowerCase(), `ENCODING '${encoding}' TEMPLATE template0`);
    expect(await refusalOf(url)).toMatch(new RegExp(`is in ${encoding}.*\n +createdb --encoding=UTF8`));
    await expect(run(encoding.toLowerCase(), 'TABLE migrations')).rejects.toThrow('does not exist');
  });

  it('is refused without the grant on public, and opens after the statement that is given', async () => {
    await create('no_grant');
    await run('no_grant', /GRANT .*/.exec(await refusalOf(asPlain('no_grant')))![0]);
    expect(await valueAt(asPlain('no_grant'))).toBe(true);
  });

  it("is refused to a user who may not change another's club", async () => {
    await valueAt(await create('not_mine'));
    expect(await refusalOf(asPlain('not_mine'))).toContain('belong to scorebook, and plain may not');
  });

  it.each(['migrations', 'events'])("is refused with another program's table %s", async (table) => {
    const url = await create(`with_${table}`);
    await run(`with_${table}`, `CREATE TABLE ${table} (id integer)`);
    expect(await refusalOf(url)).toContain("another program's tables");
  });

  it('is refused when it is read-only, or has no schema', async () => {
    expect(await refusalOf(await create('frozen', '', 'default_transaction_read_only = on'))).toContain('read-only');
    expect(await refusalOf(await create('pathless', '', 'search_path = nowhere'))).toContain('(nowhere) has no schema');
  });

  it.each([
    ['a wrong password', () => asPlain('postgres', ':hunter3'), 'Check the user and the password'],
    ['no password', () => asPlain('postgres', ''), 'asks for a password'],
    ['a bare slash in the password', () => asPlain('postgres', ':12/hunter'), 'write / as %2F'],
    ['a wrong name', () => urlOf('missing'), 'createdb'],
    ['a misspelt sslmode', () => urlOf('postgres?sslmode=required'), 'must be one of disable, allow'],
    ['a missing file', () => urlOf('postgres?sslrootcert=/no/such.pem'), '/no/such.pem, cannot be read'],
    ['an unknown option', () => urlOf('postgres?options=-cnonsense=1'), 'Check the options'],
  ])('is told from %s', async (_, url, remedy) => expect(await refusalOf(url())).toContain(remedy));

  it.each([
    ['cli/scorebook', 'serve', '--port', '0'],
    ['cli/scorebook', 'export', '--out', join(scratchFolder(), 'backup')],
    ['api/main'],
    ['worker/main'],
  ])('stops %s with the remedy and exit code 2 (%#)', (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, `dist/${program}.mjs`), ...args], {
      env: { ...process.env, DATABASE_URL: urlOf('latin1'), PORT: '0' },
      timeout: 100_000,
    });
    expect([status, `${stdout}${stderr}`]).toEqual([2, expect.stringContaining('createdb --encoding=UTF8')]);
    expect(`${stdout}${stderr}`).not.toMatch(/ {4}at /);
  });
});

describe("a server's own defaults", () => {
  it('change no date, number or transaction', async () => {
    const url = await create(
      'odd',
      '',
      `DateStyle = 'German, DMY'`,
      `TimeZone = 'Pacific/Kiritimati'`,
      `default_transaction_isolation = serializable`,
      `extra_float_digits = -10`,
      `statement_timeout = 1`,
      `synchronous_commit = off`,
    );
    expect(await valueAt(url, `'2026-03-04T05:06:07Z'::timestamptz`)).toEqual(new Date('2026-03-04T05:06:07Z'));
    expect(await valueAt(url, `1500.123456789::float8`)).toBe(1500.123456789);
    const settings = ['transaction_isolation', 'synchronous_commit', 'work_mem'].map(
      (name) => `current_setting('${name}')`,
    );
    expect(await valueAt(`${url}?options=-c%20work_mem=5MB`, `ARRAY[${settings}]`)).toEqual([
      'read committed',
      'on',
      '5MB',
    ]);

    await run('postgres', `CREATE DATABASE odd_club`, `ALTER DATABASE odd_club SET DateStyle = 'SQL, DMY'`);
    await run('odd_club', `CREATE SCHEMA "Our club"`, `ALTER DATABASE odd_club SET search_path = "Our club"`);
    const club = await startClub({ env: { DATABASE_URL: urlOf('odd_club?sslmode=prefer'), TZ: ':/etc/localtime' } });
    try {
      const { id } = await club.api<{ id: string }>('POST', 'members', { name: 'Győző Łukasz' });
      expect(await club.api('GET', `members/${id}`)).toMatchObject({ name: 'Győző Łukasz' });
      expect(club.output()).not.toMatch(/warning|failed|halted/i);
    } finally {
      await club.stop();
    }
  });

  it('never hide a club behind a new search_path', async () => {
    const url = await create('moved');
    const epoch = await valueAt(url, '(SELECT epoch FROM log_head)');
    await run('moved', 'CREATE SCHEMA other', 'ALTER DATABASE moved SET search_path = other, public');
    expect(await valueAt(url, '(SELECT epoch FROM log_head)')).toBe(epoch);

    await run('moved', 'ALTER DATABASE moved SET search_path = other');
    const [remedy] = /options=\S+/.exec(await refusalOf(url))!;
    expect(await valueAt(`${url}?${remedy}`, '(SELECT epoch FROM log_head)')).toBe(epoch);
    expect(await holdsLog(`${url}?options=-csearch_path=other`)).toBe(false);
  });
});

describe('sslmode', () => {
  const { authority, stranger, server: own, client } = makeCertificates(scratchFolder());
  const encrypted = (url: string) => valueAt(url, '(SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid())');

  it('falls back on a server without TLS only where libpq does', async () => {
    for (const mode of ['disable', 'allow', 'prefer'])
      expect(await encrypted(urlOf(`postgres?sslmode=${mode}`))).toBe(false);
    for (const mode of ['require', 'verify-ca', 'verify-full'])
      expect(await refusalOf(urlOf(`postgres?sslmode=${mode}`))).toContain('Turn TLS on');
  });

  describe('on a server with TLS', () => {
    beforeAll(async () => {
      for (const name of ['tls_only', 'plain_only', 'by_certificate']) await create(name);
      for (const [name, file] of Object.entries({
        'server.crt': own.cert,
        'server.key': own.key,
        'root.crt': authority,
      })) {
        copyFileSync(file, join(server.data, name));
        chownSync(join(server.data, name), server.owner.uid ?? -1, server.owner.gid ?? -1);
      }
      const rules = [
        'hostnossl tls_only all all reject',
        'hostssl plain_only all all reject',
        'hostssl by_certificate all all cert',
        'host all all all scram-sha-256',
      ];
      writeFileSync(join(server.data, 'pg_hba.conf'), rules.join('\n'));
      await run(
        'postgres',
        'ALTER SYSTEM SET ssl = on',
        `ALTER SYSTEM SET ssl_ca_file = 'root.crt'`,
        'SELECT pg_reload_conf()',
      );
      await until('it has reloaded', () => encrypted(urlOf('postgres')));
    });

    it.each([
      ['postgres?sslmode=disable', false],
      ['postgres?sslmode=allow', false],
      ['tls_only?sslmode=allow', true],
      ['postgres?sslmode=prefer', true],
      ['plain_only?sslmode=prefer', false],
      ['postgres?sslmode=require', true],
      ['postgres?sslmode=no-verify', true],
      ['postgres?sslmode=verify-ca&sslrootcert=AUTHORITY', true],
      ['postgres?sslmode=verify-full&sslrootcert=AUTHORITY', true],
      ['by_certificate?sslmode=require&sslcert=CERT&sslkey=KEY', true],
      ['tls_only?sslmode=disable', 'pg_hba.conf'],
      ['plain_only?sslmode=require', 'pg_hba.conf'],
      ['by_certificate?sslmode=require', 'certificate'],
      ['postgres?sslmode=require&sslrootcert=STRANGER', 'sslrootcert=FILE'],
      ['postgres?sslmode=verify-ca&sslrootcert=STRANGER', 'sslrootcert=FILE'],
      ['postgres?sslmode=verify-ca', 'sslrootcert=FILE'],
      ['postgres?sslmode=verify-full', 'sslrootcert=FILE'],
      ['postgres?ssl=true', 'sslrootcert=FILE'],
    ])('%s gives %s', async (path, outcome) => {
      const files: Record<string, string> = {
        AUTHORITY: authority,
        STRANGER: stranger,
        CERT: client.cert,
        KEY: client.key,
      };
      const url = urlOf(path.replace(/[A-Z]+/g, (name) => files[name]!));
      if (typeof outcome === 'string') expect(await refusalOf(url)).toContain(outcome);
      else expect(await encrypted(url)).toBe(outcome);
    });

    it('checks the name only for verify-full', async () => {
      // A way of writing 127.0.0.1 that the certificate does not have.
      const url = (mode: string) =>
        urlOf(`postgres?sslmode=${mode}&sslrootcert=${authority}`).replace('127.0.0.1', '127.1');
      expect(await encrypted(url('verify-ca'))).toBe(true);
      expect(await refusalOf(url('verify-full'))).toContain('a host that the certificate names');
    });
  });
});

it('refuses a standby', async () => {
  await server.program.stop('SIGINT');
  writeFileSync(join(server.data, 'standby.signal'), '');
  server.program.options.ready = /ready to accept read-only connections/;
  await server.start();
  expect(await refusalOf(urlOf('postgres'))).toContain('Name the primary');
});
