import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type {
  CalendarLink,
  Created,
  ImportReport,
  Match,
  Member,
  Page,
  Person,
  Replay,
  Tournament,
} from '@scorebook/contracts';
import { ShortenStoredNames } from '@scorebook/server-people';
import { unzipSync } from 'fflate';
import { Desk } from '../testing/desk';
import { listen } from '../testing/event-stream';
import { buildSiteMaker, downloadSite } from '../testing/site';
import { guestTeams, playMatch, startTeams } from '../testing/teams';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
const YEAR = new Date().getFullYear() - 11;

/** Every private value holds this mark, or is one of these figures. */
const MARK = new RegExp(`xq|${YEAR}[-./]0?6[-./]17|98765432`, 'i');

/** A built file, whose shortened names may spell anything. */
let verifier: Buffer;

const upload = <Body>(path: string, text: string) => test.root.call<Body>('POST', path, Buffer.from(text));
const pgn = (tags: Record<string, string>, moves: string) =>
  `${Object.entries({ Event: 'Club night', Date: '2024.03.05', Result: '1-0', ...tags })
    .map(([name, value]) => `[${name} "${value}"]`)
    .join('\n')}\n\n${moves} 1-0\n\n`;

async function importGame(tags: Record<string, string>, moves: string) {
  return (await upload<ImportReport>('imports?filename=a.pgn', pgn(tags, moves))).matches[0]!.matchId!;
}

function trfLine(number: number, name: string, born: string, opponent: number, colour: string, result: string) {
  const head = `001 ${String(number).padStart(4)} w    ${name.padEnd(33)} 1500 HUN ${'98765432'.padStart(11)}`;
  return `${head} ${born.padEnd(10)}  ${result}.0 ${String(number).padStart(4)}  ${String(opponent).padStart(4)} ${colour} ${result}`;
}

const planted = {
  congresses: [] as string[],
  matches: [] as string[],
  tournaments: [] as string[],
  seasons: [] as string[],
  people: [] as string[],
  calendars: [] as string[],
};
let juniorsGame: string;
let desk: Desk;

beforeAll(async () => {
  // Her games come before the roster that shows her to be a child.
  juniorsGame = await importGame(
    {
      White: 'Xqkovács, Anna',
      Black: 'Adult Guest',
      WhiteBirthday: `${YEAR}.06.17`,
      WhiteFideId: '98765432',
      Annotator: 'Xqkovács',
      Termination: 'Xqkovács won by resignation',
      Site: 'https://example.org/xqkovacs',
    },
    '1. e4 {Xqkovács Annának ez tetszett} e5 (1... c5 {xq}) 2. Xqkovács',
  );
  await importGame({ White: 'Xqkovács,A', Black: 'Adult Guest' }, '1. f4 {xq is eight} f5');
  await importGame({ White: 'Xqtóth Mirkó', Black: 'XqtothMirko' }, '1. d4 d5');
  await importGame({ White: 'Ella Xqguest', Black: 'Adult Guest', WhiteBirthDate: `${YEAR}-06-17` }, '1. c4 c5');
  await importGame(
    { White: 'Adult Guest', Black: 'Other Guest', WhiteFideId: '98765432', BlackEmail: 'xq@b.c' },
    '1. b3',
  );
  await upload('imports?filename=a.pgn', '[White "Adult Guest"]\n[Black "Other Guest"]\n[WhiteId "xq\n\n1. g3 g6 *\n');
  await upload(
    'members/import',
    `Név;Született;Korcsoport;E-mail;FIDE ID\nXqkovács Anna;${YEAR}.06.17;;xq@a.hu;98765432\nXqtóth Mirkó;;U12 lány\n` +
      `Xqszabó Réka;;serdülő\nXqvarga Bence;13.05.21\nNagy Péter;1970.01.02;;xq@b.hu\nKiss Gábor;;felnőtt\n`,
  );
  await upload(
    'imports?filename=a.trf',
    `012 Junior cup\n${trfLine(1, 'Xqopen, Lili', String(YEAR), 2, 'w', '1')}\n${trfLine(2, 'Grown, Up', '1980/01/02', 1, 'b', '0').replace('98765432', '12345678')}\n`,
  );

  const { token } = await test.visitor().call<{ token: string }>('POST', 'hall/join-requests', { name: 'Zoé Xqdesk' });
  const [request] = (await test.root.get<Page<Created>>('hall/join-requests')).items;
  await test.root.call('POST', `hall/join-requests/${request!.id}/approval`, { name: 'Zoé Xqdesk', child: true });
  await test.visitor().call('POST', 'hall/join-requests/claim', { token });
  await test.visitor().call('POST', 'hall/join-requests', { name: 'Waiting Xqperson' });

  await test.member('Xqguest Ella');
  await importGame({ White: 'Xqszabó, R.', Black: 'Adult Guest' }, '1. h4 h5');

  const members = (await test.root.get<Page<Member>>('members')).items.map(({ id }) => id);
  desk = await Desk.start(test, members.slice(0, 6), { rounds: 3 });
  const [first, second, third] = desk.open;
  await desk.finishGames();
  await desk.result(first!, { winner: null, reason: 'Xqkovács Annának rossz volt a lapja' });
  await desk.do('POST', `fixtures/${first!.id}/result/undo`, { reason: 'xq undone' });
  await test.root.call('POST', `matches/${second!.matchId}/rulings`, { type: 'uphold', reason: 'Xqtóth was watching' });
  const sheet = {
    games: [
      {
        entries: [
          { type: 'move', text: 'e4' },
          { type: 'move', text: 'xq' },
        ],
      },
    ],
  };
  await test.root.call('PUT', `matches/${third!.matchId}/sheet`, { sheet });
  await test.root.call('PUT', `matches/${third!.matchId}/sheet`, {
    sheet: { games: [{ entries: [{ type: 'move', text: 'd4' }] }] },
    reason: 'xq',
  });
  await desk.do('PATCH', 'rules', { tiebreaks: ['WIN'], reason: 'xq asked', announcement: 'Wins now break ties' });
  await desk.do('POST', 'entries', { name: 'Max Xqlate', child: true });
  await desk.do('POST', 'entries', { name: 'Réka Xqszabó' });
  await desk.entry(members[3]!, { status: 'withdrawn', reason: 'Xqvarga is ill' });
  await test.root.call('PUT', desk.path('prizes'), {
    items: [{ label: 'Best game: Xqkovács', rule: { type: 'special', player: members[0] } }],
  });
  await desk.draft('POST', {});
  const ladder = await Desk.start(test, members.slice(0, 3), { format: 'ladder' });
  await ladder.do('PUT', `ladder/${members[2]}/rung`, { rung: 1, reason: 'xq was seeded wrongly' });
  await ladder.do('POST', 'challenges', { players: [members[1], members[0]] });
  await Desk.draft(test, members.slice(0, 3), { format: 'arena' });
  const juniors = { name: 'Juniors', squad: [members[0]!, { name: 'Pál Xqlate', child: true }] };
  const teams = await startTeams(test, [juniors, ...guestTeams(1)], {
    format: 'round-robin',
    teamRules: { boards: 2 },
  });
  const { id: teamMatch } = await playMatch(teams, teams.open[0]!, '1=');
  await teams.do('POST', `fixtures/${teamMatch}/awards`, { board: 1, losers: [], reason: 'xq had a phone' });
  await teams.do('POST', `teams/${teams.players[0]}/penalties`, { matchPoints: 1, reason: 'xq was late' });
  const section = { tournament: { name: 'Open', kind: 'chess', format: 'swiss' } };
  const congress = await test.root.call<{ id: string }>('POST', 'congresses', {
    name: 'Congress',
    firstDay: '2999-01-01',
    lastDay: '2999-01-01',
    sections: [section],
  });
  for (const entry of [
    { player: members[0] },
    { name: 'Ida Xqentry', details: { child: true, club: 'Xqclub', nationalId: 'xq7' } },
  ])
    await test.root.call('POST', `congresses/${congress.id}/entries`, entry);
  const opponent = await test.signedIn();
  await Desk.start(test, [opponent.id, members[0]!], { format: 'round-robin', league: true, deadline: '2999-01-01' });
  planted.calendars = [(await opponent.call<CalendarLink>('POST', 'notices/calendar')).path.split('/')[3]!];
  const timed = await test.match({
    kind: 'chess',
    players: members.slice(0, 2),
    clock: { type: 'increment', seconds: 600 },
  });
  const playing = await test.root.play(timed.id, 4);
  await test.root.call('POST', `matches/${playing.id}/clock`, { type: 'pause', reason: 'xq cried' });
  const season = await test.root.call<Created>('POST', 'seasons', {
    name: 'Year',
    rules: { points: [3, 1] },
    tournaments: [desk.id],
  });
  await test.root.call('PUT', 'club/embedding', { origins: ['https://www.example.org'] });
  await buildSiteMaker(test);
  verifier = readFileSync(join(test.siteRoot, 'public/verify.html'));
  await test.settled();

  const ids = async (path: string) => (await test.root.get<Page<Created>>(path)).items.map(({ id }) => id);
  planted.matches = await ids('matches?limit=100');
  planted.tournaments = await ids('tournaments');
  planted.congresses = [congress.id];
  planted.seasons = [season.id];
  planted.people = (await test.club.database.query<Created>('SELECT id FROM people')).map(({ id }) => id);
});

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema: { enum?: string[] };
}

async function valuesOf({ name, schema, ...parameter }: Parameter, path: string): Promise<unknown[]> {
  if (schema.enum) return schema.enum;
  if (name === 'kind' && path === '/api/positions') return ['chess', 'draughts', 'backgammon'];
  if (parameter.in === 'query') return name === 'name' ? ['a', 'xq'] : parameter.required ? ['1'] : [];
  if (name === 'kind' || name === 'variant') return [{ kind: 'chess', variant: 'standard' }[name]];
  if (name === 'position') return Array.from({ length: await test.position() }, (_, index) => index + 1);
  if (name === 'fixture') return desk.cup.fixtures.map(({ id }) => id);
  if (name !== 'id') return /player|member|opponent/.test(name) ? planted.people : [1, 2];
  const { [path.split('/')[2] as keyof typeof planted]: ids = planted.people } = planted;
  return ids;
}

/** Each GET of the API's own description, with every planted id and each listed value of its options. */
async function everyAddress() {
  const { paths } = await test
    .visitor()
    .get<{ paths: Record<string, { get?: { parameters?: Parameter[] } }> }>('openapi.json');
  const addresses = new Map<string, string[]>();
  for (const [path, { get }] of Object.entries(paths)) {
    if (!get || path.startsWith('/api/live')) continue;
    let [filled, queries] = [[path], ['']];
    for (const parameter of get.parameters ?? []) {
      const values = (await valuesOf(parameter, path)).map(String);
      if (parameter.in === 'path')
        filled = filled.flatMap((each) => values.map((value) => each.replace(`{${parameter.name}}`, value)));
      else if (parameter.required)
        queries = queries.flatMap((query) => values.map((value) => `${query}&${parameter.name}=${value}`));
      else queries = [...queries, ...values.map((value) => `${queries[0]}&${parameter.name}=${value}`)];
    }
    addresses.set(
      path,
      filled.flatMap((each) => queries.map((query) => `${each}?${query}`)),
    );
  }
  return addresses;
}

/** Fingerprints, signatures and other random text may hold any letters. */
function withoutRandomText(text: string) {
  return text
    .replace(/\d+(-[0-9A-Z]{5}){4}/g, '')
    .replace(/"(tag|entrants)":"[\w-]{16}"/g, '')
    .replace(/[\w+/=-]{32,}/g, (word) => (/^[A-Za-z]+(-[A-Za-z0-9]+)+$/.test(word) ? word : ''));
}

async function read(client: Client, address: string) {
  const response = await fetch(test.url + address, { headers: client.headers });
  const bytes = new Uint8Array(await response.arrayBuffer());
  const parts = response.headers.get('content-type') === 'application/zip' ? Object.values(unzipSync(bytes)) : [bytes];
  const text = withoutRandomText(
    [
      response.headers.get('content-disposition'),
      ...parts.filter((part) => !verifier.equals(part)).map((part) => Buffer.from(part).toString()),
    ].join(),
  );
  return { status: response.status, text };
}

it('shows a visitor no planted private value on any route or download', async () => {
  const [leaks, unread]: [string[], string[]] = [[], []];
  for (const [path, addresses] of await everyAddress()) {
    const answers = [];
    for (const address of addresses) answers.push({ address, ...(await read(test.visitor(), address)) });
    leaks.push(
      ...answers
        .filter(({ text }) => MARK.test(text))
        .map(({ address, text }) => `${address} ${text.slice(Math.max(0, text.search(MARK) - 60)).slice(0, 120)}`),
    );
    const isAnswered = ({ status, text }: { status: number; text: string }) =>
      status === 200 || status === 401 || text.includes('not-at-laptop');
    if (!answers.some(isAnswered)) unread.push(path);
  }
  expect(leaks).toEqual([]);
  // A new route that this club has nothing for needs something planted above.
  expect(unread).toEqual([]);
});

it('puts no planted private value in the site that an admin downloads', async () => {
  const pages = Object.entries(await downloadSite(test.root)).filter(([path]) => !/^(assets\/|verify.html)/.test(path));
  expect(pages.map(([path]) => path)).toEqual(
    expect.arrayContaining([
      `games/${juniorsGame}.html`,
      ...planted.tournaments.map((id) => `tournaments/${id}/record.jsonl`),
    ]),
  );
  expect(pages.map(([, text]) => text).join()).toContain('X. Anna');
  expect(pages.filter(([path, text]) => MARK.test(withoutRandomText(`${path} ${text}`))).map(([path]) => path)).toEqual(
    [],
  );
});

it('shows a visitor no planted private value in the stream of the whole log', async () => {
  const { position, epoch } = await test.root.get<{ position: number; epoch: string }>('health');
  const stream = await listen(test.visitor(), `after=${epoch}:0`);
  let heard = '';
  while (!heard.includes(`:${position}"`)) heard += JSON.stringify(await stream.next());
  await stream.close();
  expect(heard).toContain('tournament.result-recorded');
  expect(heard).not.toMatch(MARK);
});

it('shows an official what a visitor is spared', async () => {
  for (const address of [
    `matches/${juniorsGame}/replay`,
    desk.path('history'),
    'audit',
    desk.path('prizes'),
    'members',
  ])
    expect((await read(test.root, `/api/${address}`)).text).toMatch(MARK);
});

it("gives a visitor the moves, the event and the public names of a junior's game, and a member its comments", async () => {
  const replay = await test.visitor().get<Replay>(`matches/${juniorsGame}/replay`);
  expect(replay.tags).toEqual({
    Event: 'Club night',
    Date: '2024.03.05',
    Result: '1-0',
    White: 'X. Anna',
    Black: 'Adult Guest',
  });
  expect(replay.findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('Sign in') }]);
  const file = await (await test.signedIn()).get<string>(`matches/${juniorsGame}/download`);
  expect(file).toContain('Annának ez tetszett');
  expect(file).not.toMatch(/WhiteBirthday|WhiteFideId/);
});

it('gives a reason to the players concerned and to no other member, and an announcement to everyone', async () => {
  const [concerned, other] = [await test.signedIn(), await test.signedIn()];
  const { id } = await test.root.play((await test.match({ players: [concerned.id, await test.member()] })).id);
  await test.root.call('POST', `matches/${id}/rulings`, { type: 'uphold', reason: 'Looked into' });
  expect((await concerned.get<Match>(`matches/${id}`)).verdict).toMatchObject({ reason: 'Looked into' });
  expect((await other.get<Match>(`matches/${id}`)).verdict).toMatchObject({ type: 'upheld', reason: null });
  expect((await test.visitor().get<Tournament>(`tournaments/${desk.id}`)).notices).toMatchObject([
    { reason: null, announcement: 'Wins now break ties' },
  ]);
});

it('shortens on upgrade the names that were stored in full', async () => {
  const { app, database } = test.club;
  const names = () =>
    database.query(`SELECT name FROM people WHERE full_name !~ 'Xq(late|desk|varga|guest|entry)' ORDER BY id`);
  const expected = await names();
  await database.query(`DELETE FROM member_details WHERE starts_with(id, 'guest-')`);
  await database.query(
    `UPDATE people SET name = full_name WHERE starts_with(id, 'guest-') OR full_name ~ 'Xq(tóth|szabó)'`,
  );
  await database.query(`DELETE FROM texts WHERE starts_with(key, 'upgrade:')`);
  await app.get(ShortenStoredNames).run();
  expect(await names()).toEqual(expected);
});

it("lets an official say that a guest is no child, which a junior's later save does not undo", async () => {
  const guest = (await test.root.get<Page<Person>>('people?name=Xqszabó')).items.find(
    ({ name }) => name === 'Réka Xqszabó',
  )!.id;
  expect(await test.visitor().get(`people/${guest}`)).toMatchObject({ name: 'X. Réka' });
  await (await test.signedIn('arbiter')).call('PATCH', `guests/${guest}`, { child: false });
  await test.root.call('POST', 'members', { name: 'Another Child', categories: ['U8'] });
  expect(await test.visitor().get(`people/${guest}`)).toMatchObject({ name: 'Réka Xqszabó' });
});
