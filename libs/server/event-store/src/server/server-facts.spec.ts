import { requireFitServer, type ServerFacts } from './server-facts';

it('refuses a server that is too old before anything else', () => {
  expect(() => requireFitServer({ version: 14 } as ServerFacts)).toThrow(/needs PostgreSQL 15 .* version 14\. Upgrade/);
});

it('says how to move a club out of a database that is not UTF-8', () => {
  const facts = { version: 15, database: 'club', user: 'anna', encoding: 'LATIN2', clubs: [{ onPath: true }] };
  expect(() => requireFitServer(facts as unknown as ServerFacts)).toThrow('pg_dump --encoding=UTF8 club | psql NEW');
});
