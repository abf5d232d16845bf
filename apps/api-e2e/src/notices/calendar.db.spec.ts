import type { CalendarLink, Tournament } from '@scorebook/contracts';
import ICAL from 'ical.js';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();
const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const evening = (days: number) => `${dayIn(days)}T18:30:00Z`;

async function subscribe(member: Client, language = 'en') {
  const { path } = await member.call<CalendarLink>('POST', 'notices/calendar', {}, { 'accept-language': language });
  const fetched = () => test.visitor().send<string>('GET', path.slice('/api/'.length));

  /** As an independent parser reads it. */
  async function events() {
    const { body, headers } = await fetched();
    expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    expect(body.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    return new ICAL.Component(ICAL.parse(body)).getAllSubcomponents('vevent').map((event) => {
      const value = (name: string) => event.getFirstPropertyValue(name)?.toString();
      const [uid, summary, start, end, status] = ['uid', 'summary', 'dtstart', 'dtend', 'status'].map(value);
      return { uid, summary, start, end, status, sequence: Number(value('sequence')) };
    });
  }
  return { path, events, status: async () => (await fetched()).status };
}

function time({ id }: Tournament, startsAt: string, endsAt: string | null = null) {
  return test.root.call('PUT', `tournaments/${id}/rounds/1/times`, { startsAt, endsAt });
}

it('follows a league game from its deadline to an agreed date, under one UID', async () => {
  const name = 'Ősz; liga, \\n END:VEVENT 🏆 és még sok más ékezetes szó, hogy több sorba törjön: őűőűőűőűőű';
  const [member, opponent] = [await test.signedIn(), await test.signedIn('player', 'Bea')];
  const terms = { name, kind: 'chess', format: 'round-robin', league: true, deadline: dayIn(10) };
  const league = await test.tournament([member.id, opponent.id], terms);
  const path = `tournaments/${league.id}/fixtures/${league.fixtures[0]!.id}`;
  const calendar = await subscribe(member);
  const [due] = await calendar.events();
  expect(due).toMatchObject({ summary: `Last day to play Bea – ${name}`, start: dayIn(10), end: dayIn(11) });
  const uid = due!.uid;

  await opponent.call('PUT', `${path}/appointment`, { startsAt: evening(3) });
  expect(await calendar.events()).toMatchObject([{ uid, start: evening(3), status: 'TENTATIVE' }]);
  for (const player of [member, opponent]) await player.call('PUT', `${path}/appointment`, { startsAt: evening(5) });
  const agreed = await calendar.events();
  expect(agreed).toMatchObject([{ uid, summary: `Against Bea – ${name}`, start: evening(5), status: 'CONFIRMED' }]);
  expect(agreed[0]!.sequence).toBeGreaterThan(due!.sequence);

  await test.root.call('PUT', `${path}/result`, { winner: member.id });
  expect(await calendar.events()).toMatchObject([{ uid, start: evening(5) }]);
});

it('has a round once its time is announced, moves it, and drops it when it is voided', async () => {
  const member = await test.signedIn();
  const cup = await test.tournament([member.id, ...(await test.members(3))], {
    kind: 'chess',
    format: 'swiss',
    rounds: 2,
  });
  const calendar = await subscribe(member, 'hu');
  expect(await calendar.events()).toEqual([]);
  await time(cup, evening(1), evening(2));
  const [first] = await calendar.events();
  expect(first).toMatchObject({
    summary: expect.stringMatching(/ ellen – Cup, 1\. forduló$/),
    start: evening(1),
    end: evening(2),
  });
  await time(cup, evening(4));
  expect(await calendar.events()).toMatchObject([{ uid: first!.uid, start: evening(4), end: undefined }]);
  await test.root.call('POST', `tournaments/${cup.id}/rounds/1/void`, { reason: 'The hall is shut' });
  expect(await calendar.events()).toEqual([]);
});

it('drops the games of a tournament for as long as it is cancelled', async () => {
  const member = await test.signedIn();
  const terms = { kind: 'chess', format: 'round-robin', league: true, deadline: dayIn(10) };
  const { id } = await test.tournament([member.id, ...(await test.members(2))], terms);
  const calendar = await subscribe(member);
  const uids = async () => (await calendar.events()).map(({ uid }) => uid);
  const before = await uids();
  expect(new Set(before).size).toBe(2);
  await test.root.call('POST', `tournaments/${id}/cancellation`, { reason: 'Too few came' });
  expect(await uids()).toEqual([]);
  await test.root.call('DELETE', `tournaments/${id}/cancellation`);
  expect(await uids()).toEqual(before);
});

it('goes to the survivor of a merge, and forgets an erased opponent’s name', async () => {
  const [kept, duplicate, opponent] = [await test.signedIn(), await test.signedIn(), await test.member('Olga Gone')];
  const cup = await test.tournament([duplicate.id, opponent], { kind: 'chess', format: 'round-robin' });
  await time(cup, evening(0));
  await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${cup.fixtures[0]!.id}/result`, { winner: opponent });
  const [own, old] = [await subscribe(kept), await subscribe(duplicate)];
  const before = await old.events();
  expect(before).toMatchObject([{ summary: 'Against Olga Gone – Cup, round 1' }]);

  await test.root.call('POST', `members/${kept.id}/merge`, { duplicate: duplicate.id });
  expect(await own.events()).toEqual(before);
  expect(await old.status()).toBe(404);
  await test.root.call('DELETE', `members/${opponent}`);
  expect(await own.events()).toMatchObject([
    { uid: before[0]!.uid, summary: 'Against an unnamed player – Cup, round 1' },
  ]);
});

it.each<[string, (member: Client) => Promise<unknown>]>([
  ['renewed', subscribe],
  ['switched off', (member) => member.call('DELETE', 'notices/calendar')],
  ['revoked with the member’s access', ({ id }) => test.root.call('DELETE', `members/${id}/access`)],
  ['erased with the member', ({ id }) => test.root.call('DELETE', `members/${id}`)],
])('has an address that works in a closed club, is stored as a hash, and ends when it is %s', async (_, end) => {
  await test.root.call('PUT', 'club', { name: 'Club', requireSignIn: true });
  const member = await test.signedIn();
  const calendar = await subscribe(member);
  expect(await calendar.status()).toBe(200);
  expect(await test.dump(['calendars'])).not.toContain(calendar.path.split('/')[3]);
  await end(member);
  expect(await calendar.status()).toBe(404);
});
