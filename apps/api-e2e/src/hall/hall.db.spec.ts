import type {
  Cards,
  Created,
  AuditPage,
  JoinRequests,
  JoinStatus,
  JoinTicket,
  Match,
  OwnTournaments,
  Session,
  Tournament,
} from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
const DAY_MS = 86_400_000;
const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();
const dayIn = (days: number) => inDays(days).slice(0, 10);

/** A tournament whose players have phones. */
async function withPhones(size: number, request: object = {}) {
  const phones = await Promise.all(Array.from({ length: size }, () => test.signedIn()));
  const desk = await Desk.draft(
    test,
    phones.map(({ id }) => id),
    request,
  );
  const phoneOf = (id: string | null) => phones.find((phone) => phone.id === id)!;
  const tap = async (phone: Client, method: string, rest: string, body?: object) => {
    desk.cup = await phone.call<Tournament>(method, desk.path(rest), body);
  };
  const firstGame = () => {
    const { id, players, matchId } = desk.open[0]!;
    return { id, matchId, first: phoneOf(players[0]), second: phoneOf(players[1]), report: `fixtures/${id}/report` };
  };
  return { desk, phones, tap, firstGame };
}

describe('reports', () => {
  it('count once the opponent confirms, and only once', async () => {
    const { desk, tap, firstGame } = await withPhones(4, { kind: 'backgammon', format: 'knockout', length: 5 });
    await desk.publish();
    const { id, matchId, first, second, report } = firstGame();
    await tap(first, 'PUT', report, { winner: first.id, score: [5, 2], playedOn: dayIn(-3) });
    expect(desk.fixture(id).status).toBe('open');
    await tap(second, 'PUT', report, { winner: first.id });
    expect(desk.fixture(id)).toMatchObject({
      winner: first.id,
      score: [5, 2],
      source: 'players',
      ownResult: false,
      reports: [],
    });
    expect(await test.root.get<Match>(`matches/${matchId}`)).toMatchObject({
      playedOn: dayIn(-3),
      result: { winner: first.id },
    });

    const position = await test.position();
    await tap(second, 'PUT', report, { winner: first.id });
    expect(await test.position()).toBe(position);
    expect(await second.refusal('PUT', desk.path(report), { winner: second.id })).toBe('409 result-stands');
  });

  it('that differ are both shown, and stay in the audit trail after the arbiter rules', async () => {
    const { desk, tap, firstGame } = await withPhones(2);
    await desk.publish();
    const { id, first, second, report } = firstGame();
    await tap(first, 'PUT', report, { winner: first.id });
    await tap(second, 'PUT', report, { winner: null });
    expect(desk.fixture(id)).toMatchObject({ status: 'open', reports: [{ winner: first.id }, { winner: null }] });
    expect(await second.refusal('PUT', desk.path(report), { winner: first.id })).toBe('409 result-disputed');

    await desk.result({ id }, { winner: null, revision: desk.fixture(id).revision });
    const { items } = await test.root.get<AuditPage>(`audit?tournament=${desk.id}`);
    expect(items.filter(({ type }) => type === 'tournament.result-reported').map(({ by }) => by)).toMatchObject([
      { id: second.id },
      { id: first.id },
    ]);
  });

  it('are refused from a bystander, for a future day and with an impossible score', async () => {
    const { desk, firstGame } = await withPhones(2, { kind: 'backgammon', length: 5 });
    await desk.publish();
    const { first, report } = firstGame();
    const refusal = (phone: Client, body: object) =>
      phone.refusal('PUT', desk.path(report), { winner: first.id, ...body });
    expect(await refusal(await test.signedIn(), {})).toBe('403 not-your-game');
    expect(await refusal(first, { playedOn: dayIn(2) })).toBe('422 played-in-future');
    expect(await refusal(first, { score: [4, 2] })).toBe('422 winner-short-of-length');
    expect(await refusal(first, { winner: null })).toBe('422 no-draws');
  });

  it('cannot end a game that is being played online, nor land on the replay of a draw', async () => {
    const { desk, tap, firstGame } = await withPhones(2, { format: 'knockout' });
    await desk.publish();
    const { first, second, matchId, report } = firstGame();
    for (const phone of [first, second]) await tap(phone, 'PUT', report, { winner: null, matchId });
    expect(await second.refusal('PUT', desk.path(report), { winner: null, matchId })).toBe('409 result-stands');
    await test.root.play(desk.open[0]!.matchId!, 1);
    expect(await first.refusal('PUT', desk.path(report), { winner: first.id })).toBe('409 played-online');
  });
});

it('keeps the day of a result through a correction, and an undo brings the earlier day back', async () => {
  const desk = await Desk.start(test, 2);
  const game = desk.open[0]!;
  const day = async () => (await test.root.get<Match>(`matches/${game.matchId}`)).playedOn;
  await desk.result(game, { winner: null });
  await desk.result(game, { winner: null, playedOn: dayIn(-9) });
  await desk.result(game, { winner: game.players[0], reason: 'Misread' });
  expect(await day()).toBe(dayIn(-9));
  const redated = { winner: game.players[0], playedOn: dayIn(-2) };
  expect(await desk.refusal('PUT', `fixtures/${game.id}/result`, redated)).toMatch('reason-needed');
  await desk.result(game, { ...redated, reason: 'It was this week' });
  expect(await day()).toBe(dayIn(-2));
  await desk.do('POST', `fixtures/${game.id}/result/undo`);
  expect(await day()).toBe(dayIn(-9));
});

it('refuses a day whose year was typed with two digits', async () => {
  const { desk, firstGame } = await withPhones(2);
  await desk.publish();
  const { id, first, report } = firstGame();
  const result = { winner: null, playedOn: '0026-12-01' };
  expect(await desk.refusal('PUT', `fixtures/${id}/result`, result)).toBe('422 played-too-long-ago');
  expect(await first.refusal('PUT', desk.path(report), result)).toBe('422 played-too-long-ago');
});

it.each(['knockout', 'round-robin'])('draws a %s without a member who was erased from its list', async (format) => {
  const desk = await Desk.draft(test, 5, { format });
  await test.root.call('DELETE', `members/${desk.players[0]}`);
  expect((await desk.publish()).cup).toMatchObject({
    playerCount: 4,
    rounds: format === 'knockout' ? 2 : 3,
    expected: [],
  });
  expect(desk.cup.fixtures.flatMap(({ players }) => players)).not.toContain(desk.players[0]);
});

describe('check-in', () => {
  it('expects the record that stays after a merge, and nobody who was erased', async () => {
    const [desk, kept] = [await Desk.draft(test, 5, { checkIn: true, rounds: 3 }), await test.member()];
    const [anna, bela, erased, duplicate, annaAgain] = desk.players;
    for (const id of [anna, bela]) await desk.do('PUT', `registrations/${id}`, { checkedIn: true });
    await desk.publish();
    await test.root.call('DELETE', `members/${erased}`);
    await test.root.call('POST', `members/${kept}/merge`, { duplicate });
    await test.root.call('POST', `members/${anna}/merge`, { duplicate: annaAgain });
    expect((await Desk.of(test, desk.id)).cup.expected.map(({ id }) => id)).toEqual([kept]);
    expect((await desk.do('POST', 'entries', { player: kept })).cup.expected).toEqual([]);
  });

  it('pairs only those present, and enters a late-comer who asks', async () => {
    const { desk, phones, tap } = await withPhones(3, { checkIn: true, rounds: 3 });
    const [anna, bela, late] = phones as [Client, Client, Client];
    await tap(anna, 'PUT', `registrations/${anna.id}`, { checkedIn: true });
    expect(await anna.refusal('PUT', desk.path(`registrations/${bela.id}`), { checkedIn: true })).toBe(
      '403 not-your-entry',
    );
    expect(await desk.refusal('POST', 'rounds')).toBe('409 too-few-checked-in');
    await desk.do('PUT', `registrations/${bela.id}`, { checkedIn: true });
    await desk.do('PATCH', 'rules', { forbidden: [[anna.id, late.id]] });

    await desk.draft('POST');
    expect((await desk.do('DELETE', 'draft')).cup.status).toBe('draft');
    expect(desk.cup.entrants.map(({ id, checkedIn }) => [id, checkedIn])).toEqual([
      [anna.id, true],
      [bela.id, true],
      [late.id, false],
    ]);
    await desk.publish();
    expect(desk.cup.expected.map(({ id }) => id)).toEqual([late.id]);
    expect(await desk.download('format=trf2026')).toMatch(/^001/m);

    expect((await late.get<OwnTournaments>('hall/tournaments')).items).toContainEqual({ id: desk.id });
    await tap(late, 'POST', 'requests', { type: 'entry' });
    await desk.do('POST', 'entries', { player: late.id });
    expect(desk.cup).toMatchObject({
      requests: [],
      expected: [],
      playerCount: 3,
      rules: { forbidden: [[anna.id, late.id]] },
    });
  });

  it('shows the rounds and lengths of a knockout that was shaped for those who came', async () => {
    const desk = await Desk.draft(test, 4, { kind: 'backgammon', format: 'knockout', checkIn: true, lengths: [3, 7] });
    for (const player of await test.members(5)) await desk.do('PUT', `registrations/${player}`, { checkedIn: true });
    expect((await desk.publish()).cup).toMatchObject({ playerCount: 5, rounds: 3, lengths: [3, 3, 7] });
  });

  it('is closed to a tournament whose arbiter chooses the players', async () => {
    const [desk, phone] = [await Desk.draft(test, 2), await test.signedIn()];
    expect(desk.cup.entrants.map(({ checkedIn }) => checkedIn)).toEqual([true, true]);
    expect(await phone.refusal('PUT', desk.path(`registrations/${phone.id}`))).toBe('409 no-check-in');
  });
});

it('lets a player call, ask for a bye and withdraw, but not for another', async () => {
  const { desk, tap, firstGame } = await withPhones(4, { rounds: 3 });
  await desk.publish();
  const { first, second } = firstGame();
  expect(await first.refusal('POST', desk.path('requests'), { type: 'bye', round: 1 })).toBe('409 bye-too-late');
  for (const request of [{ type: 'call' }, { type: 'bye', round: 2 }, { type: 'bye', round: 3 }])
    await tap(first, 'POST', 'requests', request);
  expect(await second.refusal('DELETE', desk.path('requests/1'))).toBe('403 not-your-entry');
  await desk.do('DELETE', 'requests/1');
  await desk.do('PUT', `entries/${first.id}/byes/2`, { bye: 'half' });
  await desk.do('DELETE', 'requests/3');
  expect(desk.cup.requests).toMatchObject([{ type: 'bye', round: 3, declined: true }]);

  expect(await second.refusal('POST', desk.path(`entries/${first.id}/withdrawal`))).toBe('403 not-your-entry');
  await tap(second, 'POST', `entries/${second.id}/withdrawal`);
  expect(desk.cup.entrants.find((each) => each.id === second.id)?.status).toBe('withdrawn');
});

it("lists a player's table before a newer tournament's registration", async () => {
  const { desk, phones } = await withPhones(2);
  await desk.publish();
  const next = await Desk.draft(test, 0, { checkIn: true });
  const { items } = await phones[0]!.get<OwnTournaments>('hall/tournaments');
  expect(items[0]).toEqual({ id: desk.id });
  expect(items).toContainEqual({ id: next.id });
});

it('lets league players agree a date within the deadline', async () => {
  const { desk, tap, firstGame } = await withPhones(3, { format: 'round-robin', league: true, deadline: dayIn(10) });
  await desk.publish();
  const { id, first, second } = firstGame();
  const [path, startsAt] = [`fixtures/${id}/appointment`, inDays(3)];
  expect(await first.refusal('PUT', desk.path(path), { startsAt: inDays(-1) })).toBe('422 date-passed');
  expect(await first.refusal('PUT', desk.path(path), { startsAt: inDays(12) })).toBe('422 date-after-deadline');
  await tap(first, 'PUT', path, { startsAt });
  expect(desk.fixture(id).appointment).toEqual({ startsAt, proposedBy: first.id, agreed: false });
  await tap(second, 'PUT', path, { startsAt });
  expect(desk.fixture(id).appointment?.agreed).toBe(true);
});

describe('the desk', () => {
  async function ask(name: string) {
    const ticket = await test.visitor().call<JoinTicket>('POST', 'hall/join-requests', { name });
    const { items } = await test.root.get<JoinRequests>('hall/join-requests');
    const path = `hall/join-requests/${items.find(({ code }) => code === ticket.code)!.id}`;
    return { path, claim: () => test.visitor().send<JoinStatus>('POST', 'hall/join-requests/claim', ticket) };
  }

  it('signs an approved phone in once, and keeps no name of one declined', async () => {
    const [arbiter, welcome, unwelcome] = [
      await test.signedIn('arbiter'),
      await ask('Nóra Új'),
      await ask('Prankster'),
    ];
    expect((await welcome.claim()).body.status).toBe('waiting');
    const { id } = await arbiter.call<Created>('POST', `${welcome.path}/approval`, { name: 'Nóra Új' });
    expect(await arbiter.refusal('POST', `${welcome.path}/approval`, { name: 'Nóra Twice' })).toBe(
      '404 join-request-gone',
    );
    const cookie = (await welcome.claim()).headers.get('set-cookie')!.split(';')[0]!;
    expect((await test.visitor().call<Session>('GET', 'session', undefined, { cookie })).viewer).toMatchObject({
      id,
      role: 'player',
    });
    expect((await welcome.claim()).body.status).toBe('expired');

    await arbiter.call('DELETE', unwelcome.path);
    expect((await unwelcome.claim()).body.status).toBe('declined');
    expect(await test.dump()).not.toMatch(/Prankster|Twice/);
  });

  it("never gives an arbiter an official's sign-in", async () => {
    const [arbiter, request, player] = [await test.signedIn('arbiter'), await ask('Boss'), await test.member()];
    for (const role of ['admin', 'arbiter'] as const) {
      const member = await test.member(undefined, role);
      expect(await arbiter.refusal('POST', `${request.path}/approval`, { member })).toBe('403 sign-in-of-official');
      expect(await arbiter.refusal('POST', 'hall/cards', { members: [player, member] })).toBe(
        '403 sign-in-of-official',
      );
    }
    const { items } = await arbiter.call<Cards>('POST', 'hall/cards', { members: [player] });
    expect((await test.visitor().signIn('session/link', { token: items[0]!.path.split('#')[1] })).id).toBe(player);

    await arbiter.call('POST', `${request.path}/approval`, { member: player });
    await test.root.call('PATCH', `members/${player}`, { role: 'admin' });
    expect((await request.claim()).body.status).toBe('expired');
  });

  it.each([
    ['arbiter', false],
    ['admin', true],
  ] as const)("lets a card from an %s outlast its holder's promotion to admin: %s", async (role, lasts) => {
    const [giver, player] = [await test.signedIn(role), await test.member()];
    const { items } = await giver.call<Cards>('POST', 'hall/cards', { members: [player] });
    const phone = await test.visitor().signIn('session/link', { token: items[0]!.path.split('#')[1] });
    const promoted = await test.root.call('PATCH', `members/${player}`, { role: 'admin' });
    expect(promoted).toMatchObject({ role: 'admin', access: { link: lasts } });
    expect((await phone.get<Session>('session')).viewer !== null).toBe(lasts);
  });

  it('limits how often one address may ask', async () => {
    let answer = '';
    for (let asked = 0; asked < 31; asked++)
      answer = await test.visitor().refusal('POST', 'hall/join-requests', { name: 'Again' });
    expect(answer).toBe('429 too-many-requests');
    await test.root.call('DELETE', 'hall/join-requests');
    expect((await test.root.get<JoinRequests>('hall/join-requests')).items).toEqual([]);
  });
});

it('takes a request off the desk when its phone starts again', async () => {
  await test.club.database.query('DELETE FROM sign_in_attempts');
  const ask = (request: object) => test.visitor().call<JoinTicket>('POST', 'hall/join-requests', request);
  const [first, second] = [await ask({ name: 'Typo' }), await ask({ name: 'Changed mind' })];
  await ask({ name: 'Right', replaces: first.token });
  await test.visitor().call('POST', 'hall/join-requests/withdrawal', second);
  expect((await test.root.get<JoinRequests>('hall/join-requests')).items).toMatchObject([{ name: 'Right' }]);
});
