import { Desk } from '../testing/desk';
import { sendFile } from '../testing/imports';
import { lineUp, openMatches, playMatch, playTeamRound, reread, startTeams, teamTable } from '../testing/teams';
import { useClub } from '../testing/test-club';
import { soundVerdictOn } from '../testing/verdicts';

const [test, elsewhere] = [useClub(), useClub()];
const IMPORT = 'imports?filename=teams.trf';
const upload = (text: string) => sendFile(test.root, text, undefined, IMPORT);
const fileOf = (desk: Desk, format = 'trf2026') => desk.download(`format=${format}`);
const withoutNotes = (text: string) => text.replace(/^###.*\r?\n/gm, '');

/** Two rounds with a reserve, an empty board and a default, and a third that has begun. */
async function inRoundThree(request: object) {
  const desk = await startTeams(elsewhere, 7, {
    name: `League ${JSON.stringify(request)}`.slice(0, 60),
    rounds: 4,
    ...request,
  });
  const [first, second] = openMatches(desk);
  await lineUp(desk, first!, 0, [0, null, 2, 4]);
  await desk.do('POST', `fixtures/${second!.id}/awards`, { board: null, losers: [second!.players[0]], reason: 'Snow' });
  await playTeamRound(await (await playTeamRound(desk)).publish());
  await playMatch(await desk.publish(), openMatches(desk)[0]!, '1=');
  return desk;
}

const matchesOf = ({ cup, players }: Desk) =>
  cup.fixtures
    .filter(({ teamMatch }) => teamMatch)
    .map(({ round, players: teams, teamMatch }) =>
      JSON.stringify([
        round,
        teams.map((id) => players.indexOf(id!)),
        teamMatch!.boards.map(({ colour, points }) => [colour, points]),
      ]),
    )
    .sort();

it.each([
  {},
  {
    primaryScore: 'gamePoints',
    teamRules: { colours: 'WBBW', colourPreferences: 'B', matchPoints: { win: 3, draw: 1, loss: 0 } },
  },
  { format: 'round-robin', teamRules: { colours: 'BWBW' } },
])('carries %j with its rulings to another club, which goes on to the same next round', async (request) => {
  const original = await inRoundThree(request);
  const ruled = original.round(2).find(({ teamMatch }) => teamMatch)!;
  await original.do('POST', `fixtures/${ruled.id}/awards`, { board: 2, losers: [ruled.players[0]], reason: 'Phone' });
  await original.do('POST', `teams/${original.players[1]}/penalties`, { matchPoints: 1, reason: 'Late' });
  const file = await fileOf(original);
  const { tournament } = await upload(file);
  expect(tournament).toMatchObject({ status: 'added', findings: [] });
  expect(await upload(file)).toMatchObject({ duplicates: 1, tournament: { id: tournament!.id } });

  const copy = await Desk.of(test, tournament!.id!);
  expect(await teamTable(copy)).toEqual(await teamTable(original));
  expect(matchesOf(copy)).toEqual(matchesOf(original));
  for (const desk of [original, copy]) {
    for (const match of openMatches(desk))
      await playMatch(desk, match, match.teamMatch!.boards.length ? '..01' : '1=00');
    await desk.publish();
  }
  expect(matchesOf(copy)).toEqual(matchesOf(original));
  await soundVerdictOn(await test.visitor().get<string>(copy.path('record')));
});

it.each(['trf2026', 'trf16'])(
  'takes a later %s from another program into the same event, and undoes it',
  async (format) => {
    const original = await playTeamRound(await startTeams(elsewhere, 6, { name: `Cup ${format}`, rounds: 3 }));
    const answers = { rounds: '3', primary: 'matchPoints' };
    const send = async () => sendFile(test.root, withoutNotes(await fileOf(original, format)), { answers }, IMPORT);
    const copy = await Desk.of(test, (await send()).tournament!.id!);
    const early = await teamTable(copy);
    await playTeamRound(await original.publish());
    const later = await send();
    expect(later.tournament).toMatchObject({ id: copy.id });
    const scores = async (desk: Desk) =>
      (await teamTable(desk)).map(({ name, matchPoints, gamePoints }) => [name, matchPoints, gamePoints]).sort();
    expect(await scores(copy)).toEqual(await scores(original));
    await test.root.call('POST', `imports/${later.id}/undo`, {});
    expect(await teamTable(await reread(copy))).toEqual(early);
    await soundVerdictOn(await test.visitor().get<string>(copy.path('record')));
  },
);

it("adds nothing when the club's own file comes back, with or without its notes", async () => {
  const desk = await playTeamRound(await startTeams(test, 4, { name: 'Our own', rounds: 3 }));
  for (const file of [await fileOf(desk), withoutNotes(await fileOf(desk))])
    expect((await upload(file)).tournament).toMatchObject({ status: 'duplicate', id: desk.id });
});

it('refuses a file whose boards do not add up to its matches, with the line', async () => {
  const file = withoutNotes(await fileOf(await playTeamRound(await startTeams(elsewhere, 4, { rounds: 3 }))));
  const lines = file.split(/\r?\n/);
  const at = lines.findIndex((line) => line.startsWith('310'));
  const before = await test.position();
  const { refused, tournament } = await upload(
    lines.with(at, `${lines[at]!.slice(0, 61)}   9.0${lines[at]!.slice(67)}`).join('\n'),
  );
  expect([refused, tournament!.findings[0]]).toMatchObject([
    1,
    {
      severity: 'error',
      line: at + 1,
      message: expect.stringContaining('Team 1 is given 9 game points, but its boards add up to'),
    },
  ]);
  expect(await test.position()).toBe(before);
});

it('keeps beside the event a game of a later file whose board already has another result', async () => {
  const original = await playTeamRound(await startTeams(elsewhere, 4, { name: 'Mended', rounds: 3 }));
  const send = async () => (await upload(await fileOf(original))).tournament!;
  const { id } = await send();
  const match = original.round()[0]!;
  await lineUp(original, match, 0, [0, 1, 2, 4], 'The reserve played');
  await playMatch(original, match, '...1');
  await playTeamRound(await original.publish());
  expect(await send()).toMatchObject({
    id,
    findings: expect.arrayContaining([expect.objectContaining({ code: 'games-beside-event' })]),
  });
  expect((await Desk.of(test, id!)).round(2).map(({ status }) => status)).toEqual(['done', 'done']);
});
