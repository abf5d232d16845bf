import { sample } from '@scorebook/files/testing';
import { Desk } from '../testing/desk';
import { ratingOf, sendFile } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const pointsOf = async (desk: Desk) => Promise.all(desk.players.map(async (player) => (await desk.row(player)).points));

it('scores 0–0 and ½–0 as awarded, rates neither, and takes them through a TRF file', async () => {
  const desk = await Desk.start(test, 4, { rounds: 2 });
  const [first, second] = desk.open;
  await desk.result(first!, { winner: null, losers: first!.players });
  await desk.result(second!, { winner: null, losers: [second!.players[1]] });
  const points = desk.players.map((player) => (player === second!.players[0] ? 0.5 : 0));
  expect(await pointsOf(desk)).toEqual(points);
  expect(await test.root.get(`matches/${first!.matchId}/ratings`)).toMatchObject({ unrated: 'penalty' });

  const file = (await desk.download('format=trf16'))
    .replace(/^.*ScorebookId.*\r\n/m, '')
    .replaceAll('Member', 'Other ');
  expect(file.match(/ [wb] [0=]/g)?.sort()).toEqual([' b 0', ' b 0', ' w 0', ' w =']);
  expect(await pointsOf(await Desk.of(test, (await sendFile(test.root, file)).tournament!.id!))).toEqual(points);

  expect(await desk.refusal('PUT', `fixtures/${first!.id}/result`, { winner: null })).toBe('422 reason-needed');
  await desk.result(first!, { winner: null, reason: 'Appeal upheld' });
  expect((await ratingOf(test.root, first!.players[0]!)).games).toBe(1);
  await soundVerdictOn(await publicExport(test));
});

it('refuses an award beside a winner, and in a bracket', async () => {
  const desk = await Desk.start(test, 2, { format: 'knockout' });
  const { id, players: losers } = desk.open[0]!;
  expect(await desk.refusal('PUT', `fixtures/${id}/result`, { winner: losers[0], losers })).toBe(
    '422 award-with-result',
  );
  expect(await desk.refusal('PUT', `fixtures/${id}/result`, { winner: null, losers })).toBe('422 award-in-bracket');
});

it('imports a TRF file in which both players lost a played game', async () => {
  const { tournament } = await sendFile(test.root, sample('trf-penalty.trf'));
  expect(await pointsOf(await Desk.of(test, tournament!.id!))).toEqual([1, 1, 1, 0]);
});
