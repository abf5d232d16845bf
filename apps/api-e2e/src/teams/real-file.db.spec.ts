import { readFileSync } from 'node:fs';
import { Desk } from '../testing/desk';
import { sendFile } from '../testing/imports';
import { teamTable } from '../testing/teams';
import { TestClub, useClub } from '../testing/test-club';
import { soundVerdictOn } from '../testing/verdicts';

const [test, elsewhere] = [useClub(), useClub()];

it.each([
  ['trf/armstrong-league-2011', 12],
  ['trf/trf26-team-sample', 50],
  ['teams/20-order-t17-r7', 17],
  ['teams/21-mixed-t37-r9', 37],
  ['teams/24-old-t14-r6', 14],
  ['teams/29-robin-t6-r10', 6],
])('%s comes in with its %i teams, and goes out to another club with the same table', async (name, teams) => {
  const file = readFileSync(`../shared/chess/${name}.trf`);
  const { tournament } = await sendFile(test.root, file, undefined, 'imports?filename=a.trf');
  const desk = await Desk.of(test, tournament!.id!);
  expect(desk.cup.entrants.filter(({ team }) => team)).toHaveLength(teams);
  expect(await sendFile(test.root, file, undefined, 'imports?filename=a.trf')).toMatchObject({ duplicates: 1 });
  await soundVerdictOn(await test.visitor().get<string>(desk.path('record')));

  const again = await sendFile(
    elsewhere.root,
    await desk.download('format=trf2026'),
    undefined,
    'imports?filename=a.trf',
  );
  expect(await teamTable(await Desk.of(elsewhere, again.tournament!.id!))).toEqual(await teamTable(desk));
});

it('takes the rest of a league from a later file, with a match that was postponed and a board that was missing', async () => {
  const whole = readFileSync('../shared/chess/trf/armstrong-league-2011.trf', 'latin1').replace(/Armstrong/g, 'Later');
  const lines = whole.split(/\r\n|\r|\n/);
  const cell = (line: string, round: number) => line.slice(81 + 10 * round, 91 + 10 * round);
  const squads = lines
    .filter((line) => line.startsWith('013'))
    .map((line) => line.slice(36).trim().split(/ +/).map(Number));
  const players = lines.filter((line) => line.startsWith('001'));
  const inGames = (numbers: number[], round: number) =>
    players.filter((line) => numbers.includes(+line.slice(4, 8)) && +cell(line, round).slice(0, 4) > 0);
  const withOpponents = (own: string[], round: number) =>
    own.flatMap((line) => [+line.slice(4, 8), +cell(line, round).slice(0, 4)]);
  const missing = [
    [],
    withOpponents(inGames(squads[0]!, 2), 2),
    withOpponents(inGames(squads[1]!, 3).slice(-1), 3),
    [],
  ];
  const early = lines.map((line) =>
    line.startsWith('001')
      ? line.slice(0, 80).padEnd(91) +
        missing
          .map((left, round) => (left.includes(+line.slice(4, 8)) ? '' : cell(line, round + 1)).padEnd(10))
          .join('')
      : line,
  );

  const club = await new TestClub().open();
  const send = (text: string) =>
    sendFile(club.root, Buffer.from(text, 'latin1'), { answers: { rounds: '11' } }, 'imports?filename=a.trf');
  const { tournament } = await send(early.join('\n'));
  expect((await send(whole)).tournament).toMatchObject({ status: 'added', id: tournament!.id });
  const desk = await Desk.of(club, tournament!.id!);
  const [best] = await teamTable(desk);
  await club.club.close();
  expect(desk.cup.fixtures.filter(({ within, result }) => within && result)).toHaveLength(522);
  expect(best).toMatchObject({ name: 'Kilkenny', matchPoints: 19 });
});
