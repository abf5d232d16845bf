import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClubMail, Match, OwnMail } from '@scorebook/contracts';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { exportClub, rebuildClub, restoreClub } from '@scorebook/server';
import { Mailer } from '@scorebook/server-notices';
import { sendFile } from '../testing/imports';
import { LOGIN, MailServer } from '../testing/mail-server';
import { TestClub, useClub, type Client } from '../testing/test-club';

const HOUR_MS = 3_600_000;
const ALL = ['challenge', 'pairing', 'deadline'];

const test = useClub();
const smtp = new MailServer();
beforeAll(() => smtp.start());
afterAll(() => smtp.stop());

const nameServer = (change = {}) => test.root.call<ClubMail>('PUT', 'club/mail', { ...smtp.settings, ...change });
const addressOf = ({ id }: Client) => `${id}@members.invalid`;
const dayIn = (days: number) => new Date(Date.now() + days * 24 * HOUR_MS).toISOString().slice(0, 10);

async function subscriber(name?: string, choice = {}) {
  const client = await test.signedIn('player', name);
  await test.root.call('PATCH', `members/${client.id}`, { details: { email: addressOf(client) } });
  await client.call('PUT', 'notices/mail', { address: addressOf(client), topics: ALL, language: 'en', ...choice });
  return client;
}

async function challenge(opponent: Client, name?: string, terms = {}) {
  const challenger = await test.signedIn('player', name);
  return challenger.call<Match>('POST', 'matches', { kind: 'chess', players: [challenger.id, opponent.id], ...terms });
}

let looks = 0;
/** Each look is a minute after the last, as the mailer skips one that comes at once. */
const look = (laterMs = 0, club = test) =>
  club.club.app.get(Mailer).run(Date.now() + laterMs + (++looks % 2) * 60_000 + 60_000);

/** All that a member has been sent. */
async function inbox(client: Client, laterMs = 0) {
  await look(laterMs);
  return smtp.received.filter(({ recipients }) => recipients.includes(addressOf(client)));
}
const subjects = async (client: Client, laterMs = 0) => (await inbox(client, laterMs)).map(({ subject }) => subject);
const retryNow = () => test.club.database.query('UPDATE mail_outbox SET due_at = now()');

async function until(holds: () => unknown) {
  while (!holds()) await sleep(10);
}

describe('the mail server', () => {
  it('is off at first, and members can choose nothing', async () => {
    const member = await test.signedIn();
    expect(await member.get('notices/mail')).toEqual({ available: false, rosterAddress: null, choice: null });
    const choice = { address: addressOf(member), topics: ALL, language: 'en' };
    expect(await member.refusal('PUT', 'notices/mail', choice)).toBe('409 no-mail-server');
  });

  it.each([
    ['login', { password: 'wrong' }],
    ['login', { username: null, password: undefined }],
    ['encryption', { security: 'starttls' }],
    ['encryption', { security: 'tls' }],
  ])('tells the admin of a fault of %s with %j', async (fault, change) => {
    await nameServer(change);
    const { body } = await test.root.send('POST', 'club/mail/test', { to: 'admin@club.invalid' });
    expect(body).toMatchObject({ code: 'test-mail-not-sent', params: { fault } });
    expect((await test.root.get<ClubMail>('club/mail')).lastAttempt).toMatchObject({ fault });
    expect(smtp.received).toEqual([]);
  });

  it('keeps its password, which it never shows, and sends a test message', async () => {
    await test.root.call('PUT', 'club', { name: 'Pécs "Sakk" <Kör>, Bcc: x@y.invalid', requireSignIn: false });
    const answers = [await nameServer(), await nameServer({ password: undefined }), await test.root.get('club/mail')];
    expect(JSON.stringify(answers)).not.toContain(LOGIN.password);
    await test.root.call('POST', 'club/mail/test', { to: 'admin@club.invalid' });
    expect(smtp.received).toMatchObject([
      {
        recipients: ['admin@club.invalid'],
        from: { name: 'Pécs "Sakk" <Kör>, Bcc: x@y.invalid', address: 'post@club.invalid' },
        subject: 'Test message',
      },
    ]);
  });
});

describe('with a mail server', () => {
  beforeAll(() => nameServer());

  it('sends only a code to an address that the club does not know, until that is typed in', async () => {
    const member = await test.signedIn();
    const choose = (address: string) =>
      member.send<OwnMail>('PUT', 'notices/mail', { address, topics: ALL, language: 'en' });
    for (const bad of ['a@b.invalid\r\nBcc: c@d.invalid', 'a@b.invalid, c@d.invalid', 'nobody'])
      expect((await choose(bad)).status).toBe(400);
    expect((await choose(addressOf(member))).body.choice).toMatchObject({ confirmed: false });
    await challenge(member, 'Too Early');
    const [first = '', ...others] = await subjects(member);
    expect(others).toEqual([]);

    expect(await member.refusal('POST', 'notices/mail/confirmation', { code: '1' })).toBe('422 wrong-mail-code');
    await member.call('POST', 'notices/mail/confirmation', { code: first.slice(-6) });
    await challenge(member, 'In Time');
    expect(await subjects(member)).toEqual([first, 'In Time has challenged you']);

    await member.call('DELETE', 'notices/mail');
    await challenge(member);
    expect(await inbox(member)).toHaveLength(2);
    expect(await test.dump(['mail_choices'])).not.toContain(addressOf(member));
  });

  it('tells of a challenge once, in the member’s language, and keeps a name as text', async () => {
    const member = await subscriber(undefined, { language: 'hu' });
    const name = '<b>Őz</b> {x} =?utf-8?Q?=0ABcc:_x@y.invalid?=';
    const { id } = await challenge(member, name);
    await look();
    const [mail, ...others] = await inbox(member);
    expect(others).toEqual([]);
    expect(mail).toMatchObject({ subject: `${name} kihívott`, recipients: [addressOf(member)] });
    expect(mail!.text).toContain(`${name} kihívott\nhttps://club.invalid/match/?id=${id}\n`);
    expect([mail!.html, mail!.bcc]).toEqual([undefined, undefined]);
  });

  it('tells of each round’s pairing, to those who chose that', async () => {
    const [keen, other] = [await subscriber('Keen'), await subscriber('Other', { topics: ['challenge'] })];
    const players = [keen.id, await test.member('Second'), await test.member('Third'), other.id];
    const cup = await test.tournament(players, { kind: 'chess', format: 'round-robin' });
    expect(await subjects(keen)).toEqual(['You play Other – Cup, round 1']);
    for (const { id, players } of cup.fixtures.filter(({ status }) => status === 'open'))
      await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${id}/result`, { winner: players[0] });
    await test.root.call('POST', `tournaments/${cup.id}/rounds`);
    expect((await subjects(keen)).slice(1)).toEqual(['You play Second – Cup, round 2']);
    expect(await inbox(other)).toEqual([]);
  });

  it('sends a league’s pairings as one message, and recalls a deadline again once it has moved', async () => {
    const member = await subscriber();
    const terms = { kind: 'chess', format: 'round-robin', league: true, deadline: dayIn(4), name: 'League' };
    const league = await test.tournament([member.id, await test.member('Ann'), await test.member('Ben')], terms);
    expect(await subjects(member)).toEqual([expect.stringMatching(/^You play \w+ – League \(and 1 more\)$/)]);

    const [played, moved] = league.fixtures.filter(
      ({ players, status }) => status === 'open' && players.includes(member.id),
    );
    await test.root.call('PUT', `tournaments/${league.id}/fixtures/${played!.id}/result`, { winner: member.id });
    const recall = expect.stringMatching(/^Your game against \w+ is due by .* – League$/);
    expect((await subjects(member, 3 * 24 * HOUR_MS)).slice(1)).toEqual([recall]);
    await test.root.call('PATCH', `tournaments/${league.id}/fixtures/${moved!.id}`, { deadline: dayIn(9) });
    expect(await inbox(member, 3 * 24 * HOUR_MS)).toHaveLength(2);
    expect((await subjects(member, 8 * 24 * HOUR_MS)).slice(1)).toEqual([recall, recall]);
  });

  it('tells a ladder’s defender of a challenge and of its deadline, and the challenger once it is accepted', async () => {
    const [defender, challenger] = [await subscriber('Top'), await subscriber('Below')];
    const { id } = await test.tournament([defender.id, challenger.id], { kind: 'chess', format: 'ladder' });
    await challenger.call('POST', `tournaments/${id}/challenges`, { players: [challenger.id, defender.id] });
    const [mail] = await inbox(defender);
    expect(mail!.text).toMatch(/^Below has challenged you – Cup\nIt is due by .*\nhttps:.*\/my-table\//);
    expect((await subjects(defender, 13 * 24 * HOUR_MS)).slice(1)).toEqual([expect.stringMatching(/Below is due by/)]);
    await defender.call('POST', `tournaments/${id}/challenges/1/answer`, { answer: 'accept' });
    expect(await subjects(challenger)).toEqual(['You play Top – Cup']);
  });

  it('recalls a move by days whose time is nearly up', async () => {
    const member = await subscriber();
    const terms = { kind: 'chess', players: [member.id, await test.member('Slow')], clock: { type: 'days', days: 2 } };
    await test.root.play((await test.match(terms)).id, 4);
    expect(await inbox(member, 30 * HOUR_MS)).toEqual([]);
    expect(await subjects(member, 40 * HOUR_MS)).toEqual([expect.stringMatching(/^Your move against Slow is due by /)]);
  });

  it('says nothing of the pairings in an imported file', async () => {
    const member = await subscriber('Kai Lund');
    const row = (number: number, name: string, games: string) =>
      `001    ${number} m    ${name.padEnd(33)} 2000 GER                         0.0    ${number}  ${games}\n`;
    await sendFile(
      test.root,
      `012 Birch Open\nXXR 3\n${row(1, 'Lund, Kai', '   2 w  ')}${row(2, 'Moss, Lena', '   1 b  ')}`,
    );
    await look();
    expect(await test.dump(['mail_outbox'])).toMatch(new RegExp(`${member.id},"pairing [\\w-]+",old`));
    expect(await inbox(member)).toEqual([]);
  });

  it('tries a deferred address again, gives up a refused one, and lets neither hold up the others', async () => {
    const [deferred, refused, fine] = [await subscriber(), await subscriber(), await subscriber()];
    smtp.refusing.set(addressOf(deferred), 451).set(addressOf(refused), 550);
    for (const member of [deferred, refused, fine]) await challenge(member);
    expect(await inbox(fine)).toHaveLength(1);
    smtp.refusing.clear();
    expect(await inbox(deferred)).toEqual([]);
    await retryNow();
    expect(await inbox(deferred)).toHaveLength(1);
    expect(await inbox(refused)).toEqual([]);
  });

  it('waits for a server that is down, across a restart and a rebuild, and drops what is over by then', async () => {
    const [member, erased] = [await subscriber(), await subscriber()];
    await smtp.stop();
    await challenge(member, 'Patient');
    await challenge(erased);
    const declined = await challenge(member, 'Declined');
    await look();
    expect(await test.root.get('club/mail')).toMatchObject({ waiting: 2, lastAttempt: { fault: 'connection' } });
    await member.act(declined, { type: 'decline' });
    await test.root.call('DELETE', `members/${erased.id}`);
    expect(await test.dump()).not.toContain(addressOf(erased));

    await test.club.close();
    await rebuildClub(test.location);
    await smtp.start();
    const before = smtp.received.length;
    await test.open(test.location);
    await retryNow();
    expect(await subjects(member)).toEqual(['Patient has challenged you']);
    expect(smtp.received).toHaveLength(before + 1);
  });

  it('lets play go on, and no other worker send the same, while the server is slow to answer', async () => {
    const member = await subscriber();
    const second = 'url' in test.location ? await new TestClub().open(test.location) : null;
    let answer = () => {};
    smtp.holding = new Promise<void>((resolve) => (answer = resolve));
    const before = smtp.received.length;
    await challenge(member);
    const sending = [look(), second && look(0, second)];
    await until(() => smtp.received.length > before);

    expect(await test.root.play((await test.match({ kind: 'chess' })).id, 6)).toMatchObject({ status: 'playing' });
    answer();
    await Promise.all(sending);
    await second?.club.close();
    expect(await inbox(member)).toHaveLength(1);
  });

  it('leaves the server out of a backup, so a restored club is silent, and later repeats nothing', async () => {
    const member = await subscriber();
    await challenge(member, 'Before');
    await look();
    await test.club.close();
    const [archive, destination] = [join(scratchFolder(), 'club.jsonl'), await newLocation()];
    await exportClub(test.location, archive, 'private');
    expect(readFileSync(archive, 'utf8')).not.toContain(LOGIN.password);
    await restoreClub(destination, archive);
    await test.open(destination);
    expect(await test.root.get('club/mail')).toMatchObject({ server: null });

    const before = smtp.received.length;
    await nameServer();
    await challenge(member, 'After');
    expect(await subjects(member)).toEqual(['Before has challenged you', 'After has challenged you']);
    expect(smtp.received).toHaveLength(before + 1);
  });
});
