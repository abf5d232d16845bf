import { Review, type Match } from '@scorebook/contracts';
import type { Client } from '../testing/test-club';
import { useBench } from './bench';

const { test: club, chessGame, reviewed, worker } = useBench();

const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5';
const ITALIAN_FEN = 'r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4';
const RECOLOURED_FEN = 'rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/2N5/PPPP1PPP/R1BQK1NR b - - 0 1';
const AFTER_C3_FEN = 'r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R b - - 0 1';
const FULL_GAME = 'e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5 Nb3 Be7 O-O O-O Be3 Be6 Qd2 Nbd7 a4 Rc8 1-0';

let player: Client;
const unfinished: string[] = [];

beforeEach(async () => {
  player = await club.signedIn();
});
afterEach(finishAll);

async function finishAll() {
  for (const id of unfinished.splice(0))
    await club.root.act(await club.root.get<Match>(`matches/${id}`), { type: 'concede' });
}

async function playing(moves: string, request: object = {}) {
  let match = await club.match({ kind: 'chess', players: [player.id, await club.member()], ...request });
  while (match.phase !== 'play') match = await club.root.act(match, { type: 'ready' });
  for (const move of moves.match(/\S+/g) ?? []) match = await club.root.act(match, { type: 'move', move });
  unfinished.push(match.id);
  return match;
}

const seenBy = async (reader: Client, id: string) => Review.parse(await reader.get(`matches/${id}/review`));
const askedFor = (id: string) => player.refusal('POST', `matches/${id}/review`);

async function onOneDevice(position: string, move: string) {
  const match = await player.call<Match>('POST', 'matches/one-device', { kind: 'chess', guest: 'Nobody', position });
  const moved = await player.act(match, { type: 'move', move }, match.toAct);
  return (await player.act(moved, { type: 'concede' })).id;
}

it.each([
  ['on one device', () => onOneDevice(ITALIAN_FEN, 'a3')],
  ['with the colours exchanged', () => onOneDevice(RECOLOURED_FEN, 'a6')],
  ['a move further on', () => onOneDevice(AFTER_C3_FEN, 'a6')],
  ['in a file, by other moves', () => chessGame('1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 4. a3 0-1')],
])('gives no opinion on a live position copied %s, until its match is over', async (_, copy) => {
  const live = await playing(ITALIAN);
  const id = await copy();
  const analyst = await worker();
  expect(await askedFor(id)).toBe('409 review-of-live-position');

  const bystander = await club.signedIn();
  await bystander.call('POST', `matches/${id}/review`);
  await analyst.take(id);
  expect((await seenBy(bystander, id)).status).toBe('done');
  expect(await seenBy(player, id)).toEqual({ status: 'withheld', cause: 'live-position', match: live.id });
  expect(await seenBy(club.visitor(), id)).toEqual({ status: 'withheld', cause: 'live-position', match: null });
  await finishAll();
  expect((await seenBy(player, id)).status).toBe('done');
});

it('gives no opinion at all while a timed game of any kind runs', async () => {
  const id = await chessGame();
  await reviewed(id);
  await playing('', { clock: { type: 'days', days: 3 } });
  expect((await seenBy(player, id)).status).toBe('done');
  await playing('', { kind: 'draughts', clock: { type: 'increment', seconds: 600 } });
  expect(await askedFor(id)).toBe('409 review-during-timed-game');
  for (const reader of [player, club.visitor()])
    expect(await seenBy(reader, id)).toMatchObject({ status: 'withheld', cause: 'timed-game' });
});

it('shows a full game that shares only its opening with an unfinished one, without that opening', async () => {
  const id = await chessGame(FULL_GAME);
  const { evaluations } = await reviewed(id);
  await playing('e4 c5');
  expect(await seenBy(player, id)).toMatchObject({
    hidesOpening: true,
    evaluations: evaluations.filter(({ step }) => step < 1 || step > 3),
  });
});

it('gives no opinion on a backgammon match in play that was downloaded and imported', async () => {
  const { id: live } = await playing('', { kind: 'backgammon', length: 5 });
  await club.root.play(live, 9);
  const file = (await club.root.get<string>(`matches/${live}/download`)).replace(/^.*ScorebookId.*\n/m, '');
  const { matches } = await club.root.call<{ matches: { matchId: string }[] }>('POST', 'imports', Buffer.from(file));
  await worker();
  expect(await askedFor(matches[0]!.matchId)).toBe('409 review-of-live-position');
});

it("knows a draughts position with the colours exchanged, and takes no variant's start for a copy", async () => {
  const finished = async (move: string, position?: string) => {
    let match = await club.match({ kind: 'draughts', variant: 'turkish', position });
    while (match.phase !== 'play') match = await club.root.act(match, { type: 'ready' });
    return (await club.root.act(await club.root.act(match, { type: 'move', move }), { type: 'concede' })).id;
  };
  const [plain, copy] = [await finished('c3-c4'), await finished('g6-g5', 'B:Wa2,b2:Bg6,h6')];
  await playing('h3-h4 h6-h5', { kind: 'draughts', variant: 'turkish' });
  await playing('', { kind: 'draughts', variant: 'turkish', position: 'W:Wa3,b3:Bg7,h7' });
  expect(await askedFor(copy)).toBe('409 review-of-live-position');
  await player.call('POST', `matches/${plain}/review`);
  await (await worker()).take(plain);
  expect(await seenBy(player, plain)).toMatchObject({ status: 'done', hidesOpening: false });
});
