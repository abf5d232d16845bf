import type { ImportReport, Match, Tournament } from '@scorebook/contracts';
import { sample } from '@scorebook/files/testing';
import { useClub } from '../testing/test-club';

const test = useClub();
const FORFEIT = sample('forfeit-rated.pgn');

const download = (id: string) => test.visitor().get<string>(`matches/${id}/download`);

async function imported(file: Buffer, query = '') {
  return (await test.root.call<ImportReport>('POST', `imports?filename=a.pgn${query}`, file)).matches[0]!;
}

it('leaves an imported forfeit unrated, and writes it as a forfeit', async () => {
  await Promise.all(['Gita Lowell', 'Hugo Penn'].map((name) => test.member(name)));
  const { matchId, people } = await imported(FORFEIT);
  expect(people).toMatchObject([{ member: true }, { member: true }]);
  expect(await test.root.get(`matches/${matchId}/ratings`)).toMatchObject({ unrated: 'forfeit' });
  expect(await download(matchId!)).toMatch(/\[Result "1-0"\][^]*\[Termination "forfeit"\]\s+1-0/);
});

it('enters a forfeit for a fixture whose file holds one', async () => {
  const cup = await test.tournament(await test.members(2), { kind: 'chess' });
  const [{ matchId }] = cup.fixtures as [Tournament['fixtures'][number]];
  const { players } = await test.root.get<Match>(`matches/${matchId}`);
  const file = Buffer.from('[White "A"] [Black "B"] [Result "-/+"] *');
  await test.root.call('POST', `tournaments/${cup.id}/fixtures/r1b1/file?first=${players[0]}`, file);
  expect(await test.root.get(`matches/${matchId}`)).toMatchObject({
    result: { winner: players[1], reason: 'forfeit' },
  });
});

it.each([
  [{ type: 'increment', seconds: 300, increment: 2 }, '300+2'],
  [{ type: 'days', days: 3 }, '1/259200'],
  [undefined, '-'],
])('writes the clock %j as the TimeControl %s', async (clock, tag) => {
  let match = await test.match({ kind: 'chess', clock });
  while (match.phase === 'waiting') match = await test.root.act(match, { type: 'ready' });
  await test.root.act(match, { type: 'move', move: 'e4' });
  expect(await download(match.id)).toContain(`[TimeControl "${tag}"]`);
});

it.each([
  ['[TimeControl "40/7200:3600"] 1. d4 d5 1-0', '40/7200:3600'],
  ['1. c4 c5 1-0', '?'],
])('gives the imported %s the TimeControl %s', async (text, tag) => {
  const { matchId } = await imported(Buffer.from(`[White "Ann"] [Black "Ben"] ${text}`));
  expect(await download(matchId!)).toContain(`[TimeControl "${tag}"]`);
});

it('reads a file in the encoding that is chosen, and refuses an unknown one', async () => {
  const file = Buffer.from('[White "Gy\x8bz\x8b"] [Black "Ben"] 1. b3 b6 1-0', 'latin1');
  await expect(imported(file, '&encoding=klingon')).rejects.toThrow(/unknown-encoding/);
  const { matchId } = await imported(file, '&encoding=cp852');
  expect(await test.root.get<string>(`matches/${matchId}/download`)).toContain('[White "Győző"]');
});
