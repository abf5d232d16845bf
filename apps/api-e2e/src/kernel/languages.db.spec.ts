import type { ImportReport, Replay } from '@scorebook/contracts';
import { useClub } from '../testing/test-club';

const test = useClub();
const HUNGARIAN = { 'accept-language': 'hu' };

async function detail(method: string, path: string, body?: unknown): Promise<string> {
  return (await test.root.send(method, path, body, HUNGARIAN)).body.detail;
}

function upload(text: string, headers?: Record<string, string>): Promise<ImportReport> {
  return test.root.call('POST', 'imports', Buffer.from(text), headers);
}

it.each([
  [undefined, 'en'],
  ['hu', 'hu'],
  ['HU-hu,en;q=0.8', 'hu'],
  ['de, en;q=0.5, hu;q=0.7', 'hu'],
  ['en-GB,hu', 'en'],
  ['hu;q=0', 'en'],
  ['hun, *', 'en'],
  [',;q=,hu;q=..', 'en'],
])('answers Accept-Language %p in %s', async (header, language) => {
  const { body } = await test.root.send('GET', 'matches/none', undefined, header ? { 'accept-language': header } : {});
  expect(body.detail).toBe(language === 'hu' ? 'Nincs ilyen mérkőzés.' : 'There is no such match.');
});

it('words a refusal in Hungarian, and keeps its code and parameters', async () => {
  const player = await test.signedIn();
  const english = await player.send('POST', 'members', { name: 'Anna' });
  const hungarian = await player.send('POST', 'members', { name: 'Anna' }, HUNGARIAN);

  expect(english.body.detail).toMatch(/^Only an (admin|arbiter) may/);
  expect(hungarian.body).toEqual({
    ...english.body,
    detail: expect.stringMatching(/^Ezt csak (adminisztrátor|versenybíró) teheti/),
  });
});

it.each([
  [{ name: ' ' }, /név nem lehet üres/],
  [{ name: 'x'.repeat(500) }, /név legfeljebb \d+ karakter lehet/],
  [{ name: 'a\u0007b' }, /név nem tartalmazhat vezérlőkaraktert/],
  [{ name: 7 }, /név hiányzik, vagy nem szöveg/],
  [{ name: 'Anna', role: 'king' }, /role csak ezek egyike lehet: player, arbiter, admin/],
])('names the field and the cause of invalid request %#', async (body, sentence) => {
  expect(await detail('POST', 'members', body)).toMatch(sentence);
});

it('shows a stored finding in the language of each reader', async () => {
  const report = await upload('[White "A"]\n[Black "B"]\n\n1. e4 e5 2. Ke3 *\n', HUNGARIAN);
  const [{ matchId, games }] = report.matches as [ImportReport['matches'][number]];
  const stored = async (headers = {}) =>
    (await test.root.call<Replay>('GET', `matches/${matchId}/replay`, undefined, headers)).findings;

  expect(games[0]?.findings[0]?.message).toMatch(/^Ke3: ez a lépés nem tehető meg\. Ilyen bábu nem léphet ide: e3/);
  expect(await stored(HUNGARIAN)).toEqual(games[0]?.findings);
  expect((await stored())[0]?.message).toMatch(/^Ke3 cannot be played\. No such piece can go to e3/);
  expect(JSON.stringify(await stored())).not.toMatch(/hungarian|lépés/i);
});

it('words why a match or a tournament was not imported', async () => {
  const unread = await upload('[White "C"]\n[Black "D"]\n\n1. Ke3 *\n', HUNGARIAN);
  const trf = await upload('012 Open\n001    1      Anna\n001    1      Bea\n', HUNGARIAN);

  expect(unread.matches[0]?.problem).toMatch(/^4\. sor: Ke3: ez a lépés nem tehető meg\. .* semmi sem került be\.$/);
  expect(trf.tournament?.findings[0]?.message).toBe('Ez a rajtszám (1) már szerepel: 2. sor.');
});

it('shows a finding that version 0.1 stored as two sentences in the language of each reader', async () => {
  const { matchId } = (await upload('[White "E"]\n[Black "F"]\n\n1. d4 d5 2. Kd3 *\n')).matches[0]!;
  const finding = { severity: 'error', code: 'illegal-move', params: { move: 'Kd3', reason: 'Far.' }, line: 4 };
  const notes = {
    tags: {},
    games: [{ findings: [{ ...finding, message: "Kd3 isn't {near}.", hungarian: 'Kd3 messze van.' }] }],
  };
  await test.club.database.query(`UPDATE texts SET value = $1 WHERE value LIKE '%"Kd3"%'`, [JSON.stringify(notes)]);
  const shown = async (headers = {}) =>
    (await test.root.call<Replay>('GET', `matches/${matchId}/replay`, undefined, headers)).findings;

  expect(await shown()).toEqual([{ ...finding, message: "Kd3 isn't {near}." }]);
  expect(await shown(HUNGARIAN)).toEqual([{ ...finding, message: 'Kd3 messze van.' }]);
});

it('refuses an address that cannot be decoded as an invalid request', async () => {
  const { body } = await test.root.send('GET', 'matches/%zz', undefined, HUNGARIAN);
  expect(body).toMatchObject({ status: 400, code: 'invalid-request', detail: expect.stringContaining('%zz') });
});
