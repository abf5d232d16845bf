import { randomUUID } from 'node:crypto';
import type { ImportReport, Match, MatchRatings } from '@scorebook/contracts';
import { SYSTEM } from '@scorebook/domain';
import { findRules } from '@scorebook/games';
import { SigningKey } from '@scorebook/ledger';
import { UnitsOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { bodiesIn, signedAnew } from '@scorebook/verify/forger';
import { useClub } from '../testing/test-club';
import { soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const BARE_BLACK_KING = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

/** A word is a move, or a seat and an action, as in `0:resign`. */
async function play(id: string, script: string) {
  let match = await test.root.get<Match>(`matches/${id}`);
  while (match.phase === 'waiting') match = await test.root.act(match, { type: 'ready' });
  for (const word of script.split(' ')) {
    const [seat, type] = word.split(':');
    match = await (type
      ? test.root.act(match, { type }, match.players[Number(seat)])
      : test.root.act(match, { type: 'move', move: word }));
  }
  return match;
}

/** A chess match as it is created under that version of the rules. */
async function openUnder(version: number, request: object) {
  const [id, game, [first, second]] = [randomUUID(), findRules('chess', version)!, await test.members(2)];
  const settings = game.settings(request);
  if (!settings.ok) throw new Error(settings.refusal.code);
  const setup = { game, settings: settings.value, players: [first!, second!] as const };
  await test.club.app
    .get(UnitsOfWork)
    .run({ actor: SYSTEM }, id, (unit) => test.club.app.get(MatchWriter).open(unit, id, setup).id);
  return id;
}

const record = (id: string) => test.root.get<string>(`matches/${id}/record`);
const unrated = async (id: string) => (await test.root.get<MatchRatings>(`matches/${id}/ratings`)).unrated;

it.each([
  [1, '0:resign', 'resignation'],
  [2, '0:resign', 'resignation-draw'],
  [1, '0:concede', 'conceded'],
  [2, '0:concede', 'resignation-draw'],
  [1, '0:offer-draw 1:accept-draw', 'agreement'],
])('plays on and verifies under rules version %d: %s ends by %s', async (version, script, reason) => {
  const { id, result } = await play(await openUnder(version, { position: BARE_BLACK_KING }), script);
  expect(result?.reason).toBe(reason);
  await soundVerdictOn(await record(id));
});

it.each([
  [1, [0, 1], ['0-1', '*']],
  [2, [0, 2], ['0-1', '1-0']],
])('gives a match conceded in game 2 under rules version %d the score of its PGN', async (version, score, results) => {
  const match = await play(await openUnder(version, { length: 3 }), 'f3 e5 g4 Qh4# e4 0:concede');
  const file = await test.root.get<string>(`matches/${match.id}/download`);
  expect([match.score, file.match(/(?<=\[Result ").*(?=")/g)]).toEqual([score, results]);
  await soundVerdictOn(await record(match.id));
});

it('carries the score of a timed match that was conceded into its tournament', async () => {
  const cup = await test.tournament(await test.members(2), {
    kind: 'draughts',
    length: 3,
    clock: { type: 'increment', seconds: 600 },
  });
  const { id } = await play(cup.fixtures[0]!.matchId!, '11-15 1:resign 1:concede');
  expect(await test.root.get(`tournaments/${cup.id}`)).toMatchObject({ fixtures: [{ score: [2, 0] }] });
  await soundVerdictOn(await record(id));
});

it('leaves a fixture unrated when only one side moved, unless its result comes from the table', async () => {
  const players = await test.members(4);
  const cup = await test.tournament(players, { kind: 'chess' });
  const [online, atTable] = [
    await play(cup.fixtures[0]!.matchId!, 'e4 1:resign'),
    await play(cup.fixtures[1]!.matchId!, 'e4'),
  ];
  await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${cup.fixtures[1]!.id}/result`, {
    winner: atTable.players[0],
    reason: 'Played on wood',
  });
  expect([await unrated(online.id), await unrated(atTable.id)]).toEqual(['one-sided', null]);
  await test.settled();
  expect(await test.club.database.query(`SELECT id FROM results WHERE rated AND tournament = $1`, [cup.id])).toEqual([
    { id: atTable.id },
  ]);
});

it.each([
  ['1. e4 1-0', 'one-sided'],
  ['1. e4 e5 1-0', null],
  ['1-0', null],
  ['1. e4 Ke3 2. d4 1-0', null],
])('reads from the file "%s" whether only one side moved', async (moves, why) => {
  const [white, black] = [`White ${randomUUID()}`, `Black ${randomUUID()}`];
  await Promise.all([test.member(white), test.member(black)]);
  const file = Buffer.from(`[Date "2020.01.05"]\n[White "${white}"]\n[Black "${black}"]\n[Result "1-0"]\n\n${moves}\n`);
  const { matches } = await test.root.call<ImportReport>('POST', 'imports', file);
  expect(await unrated(matches[0]!.matchId!)).toBe(why);
});

it('keeps the win that a file gives behind a locked pawn wall', async () => {
  const file = `[White "A"]\n[Black "B"]\n[FEN "4k3/8/8/p1p1p1p1/P1P1P3/6P1/8/4K3 w - - 0 1"]\n\n1. g4 Kd8 2. Kd1 1-0\n`;
  const id = (await test.root.call<ImportReport>('POST', 'imports', Buffer.from(file))).matches[0]!.matchId!;
  const { players, result } = await test.root.get<Match>(`matches/${id}`);
  expect(result?.winner).toBe(players[0]);
  await soundVerdictOn(await record(id));
});

it('says of a match under a later rules version that checking it needs an upgrade', async () => {
  const file = await record((await play(await openUnder(2, {}), '0:resign')).id);
  const bodies = bodiesIn(file).map((body, index) =>
    index === 0 ? { ...body, data: { ...body.data, rulesVersion: 3 } } : body,
  );
  const [stored] = await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key');
  expect(await verdictOn(signedAnew(new SigningKey(stored!.secret), bodies).record)).toMatchObject({
    fault: { code: 'newer-rules-version', params: { version: 3, known: 2 } },
  });
});

it('unrates a table result while its score sheet shows a whole game of one move', async () => {
  const cup = await test.tournament(await test.members(2), { kind: 'chess' });
  const { id, matchId, players } = cup.fixtures[0]!;
  await test.root.call('PUT', `tournaments/${cup.id}/fixtures/${id}/result`, { winner: players[0] });
  const gamesRated = async () =>
    (await test.root.get<{ items: unknown[] }>(`members/${players[0]}/ratings`)).items.length;
  const save = (...moves: string[]) =>
    test.root.call('PUT', `matches/${matchId}/sheet`, {
      sheet: { games: [{ entries: moves.map((text) => ({ type: 'move', text })) }] },
      reason: 'As written',
    });
  await save('e4', 'e5');
  expect([await unrated(matchId!), await gamesRated()]).toEqual([null, 1]);
  await save('e4');
  expect([await unrated(matchId!), await gamesRated()]).toEqual(['one-sided', 0]);
  await test.root.call('POST', `matches/${matchId}/sheet/withdrawal`, { reason: 'Of another board' });
  expect([await unrated(matchId!), await gamesRated()]).toEqual([null, 1]);
});
