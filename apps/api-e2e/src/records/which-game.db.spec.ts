import type { Member, RecordedResult } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { pgn, ratingOf, sendFile, statuses } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const MOVES = '1. e4 e5 2. Nf3 Nc6';
const HEAD = 'Date,Event,Round,White,Black,Result\n';

const send = (file: string) => sendFile(test.root, file, undefined, 'imports?kind=chess');
const games = async (member: string) => (await ratingOf(test.root, member)).games;
const nameOf = async (id: string | null) => (await test.root.get<Member>(`members/${id}`)).name;

async function twoMembers() {
  const [a, b] = (await test.members(2)) as [string, string];
  return { a, b, White: await nameOf(a), Black: await nameOf(b) };
}

it('leaves an open board alone when last year’s round has the same pairing', async () => {
  const desk = await Desk.start(test, await test.members(2), { name: 'Club Championship', format: 'round-robin' });
  const [White, Black] = await Promise.all(desk.round(1)[0]!.players.map(nameOf));
  const day = `${new Date().getUTCFullYear() - 2}-03-14,Club Championship,1`;
  const file = `${HEAD}${day},${White},${Black},1-0\n${day},Ida Orr,Max Ure,0-1\n${day},Eva Tan,Leo Pim,1-0\n`;
  expect(statuses(await send(file))).toEqual(['added', 'added', 'added']);
  expect(statuses(await send(file))).toEqual(['duplicate', 'duplicate', 'duplicate']);
});

it.each(['before', 'after'])('counts a result once that is typed in %s a TRF with only its month', async (when) => {
  const { a, b, White, Black } = await twoMembers();
  const line = (number: number, name: string, points: string, round: string) =>
    `001    ${number}      ${name.padEnd(33)} ${''.padEnd(32)} ${points}    ${number}     ${round}\n`;
  const trf = `012 Open ${when}\n042 2024/03/15\n052 2024/03/22\n${line(1, White, '1.0', '2 w 1     2 b 0')}${line(2, Black, '1.0', '1 b 0     1 w 1')}`;
  const result = { kind: 'chess', players: [b, a], winner: b, playedOn: '2024-03-22' };
  const record = () => test.root.call<RecordedResult>('POST', 'results', result);
  if (when === 'before') await record();
  await send(trf);
  expect(await record()).toMatchObject({ entry: 'known', playedOn: '2024-03-22' });
  expect(await games(a)).toBe(2);
  expect(statuses(await send(trf))).toEqual(['duplicate', 'duplicate']);
});

it('gives a later table’s board the moves that came first with another day', async () => {
  const { a, White, Black } = await twoMembers();
  const file = pgn({ Event: 'Cedar Open', Round: '1.2', Date: '2021.02.03', White, Black, Result: '1-0' }, MOVES);
  await send(file);
  expect(statuses(await send(`${HEAD}2021-02-02,Cedar Open,1,${White},${Black},1-0\n`))).toEqual(['attached']);
  expect(statuses(await send(file))).toEqual(['duplicate']);
  expect(await games(a)).toBe(1);
});

it.each(['2024-05-01', ''])('knows a row dated "%s" again after its game has got another date', async (day) => {
  const { a, White, Black } = await twoMembers();
  const file = `Date,White,Black,Result\n${day},${White},${Black},1-0\n`;
  const [{ matchId } = { matchId: null }] = (await send(file)).matches;
  await test.root.call('PUT', `matches/${matchId}/date`, { playedOn: '2024-06-08', reason: 'A slip' });
  expect(statuses(await send(file))).toEqual(['duplicate']);
  expect(await games(a)).toBe(1);
});

it('gives a backgammon board that had only its winner the transcript of a longer match', async () => {
  const { White, Black } = await twoMembers();
  await sendFile(
    test.root,
    `Date,Event,Round,Player 1,Player 2,Winner\n2024-01-05,Bg Cup,1,${White},${Black},${White}\n`,
    undefined,
    'imports?kind=backgammon',
  );
  const mat = `; [Event "Bg Cup"]
; [Round "1"]
; [EventDate "2024.01.05"]

 3 point match

 Game 1
 ${`${Black} : 0`.padEnd(32)}${White} : 0
  1) 31: 8/5 6/5                  42: 8/4 6/4
  2) 65: 24/13                    53: 8/3 6/3
                                  Wins 3 point and the match
`;
  const report = await send(mat);
  expect(statuses(report)).toEqual(['attached']);
  expect(await test.root.get(`matches/${report.matches[0]!.matchId}`)).toMatchObject({ length: 3 });
  await soundVerdictOn(await publicExport(test));
});
