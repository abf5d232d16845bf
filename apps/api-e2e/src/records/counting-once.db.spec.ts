import type { Doubles, ImportChoices, Match, Member, Page, PastImport, Replay } from '@scorebook/contracts';
import { sample } from '@scorebook/files/testing';
import { Desk } from '../testing/desk';
import { pgn, ratingOf, sendFile, statuses } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const SHORT = '1. e4 e5 2. Nf3 Nc6';
const LONG = `${SHORT} 3. Bb5 a6 4. Ba4 Nf6`;

const send = (file: string | Buffer, choices?: ImportChoices) => sendFile(test.root, file, choices);
const match = (id: string | null) => test.root.get<Match>(`matches/${id}`);
const replay = (id: string | null) => test.root.get<Replay>(`matches/${id}/replay`);
const undo = (id: string | null) => test.root.call('POST', `imports/${id}/undo`);
const games = async (member: string) => (await ratingOf(test.root, member)).games;
const nameOf = async (id: string | null) => (await test.root.get<Member>(`members/${id}`)).name;

async function twoMembers() {
  const ids = await test.members(2);
  const tags = {
    Event: 'Cup',
    Date: '2025.10.04',
    Round: '1',
    White: await nameOf(ids[0]!),
    Black: await nameOf(ids[1]!),
  };
  return { ids, game: (moves: string, more: object = {}) => pgn({ ...tags, Result: '1-0', ...more }, moves) };
}

/** The open round as its PGN, with White winning every board. */
async function roundFile(desk: Desk, tags: object = {}) {
  let file = '';
  for (const { players, round } of desk.round())
    file += pgn(
      {
        Event: 'Event',
        Round: String(round),
        White: await nameOf(players[0]),
        Black: await nameOf(players[1]),
        Result: '1-0',
        ...tags,
      },
      LONG,
    );
  return file;
}

describe('the sample files', () => {
  beforeAll(() => test.root.call('POST', 'members/import', sample('members.csv')));

  it('offers a different result as a correction, and makes it only when told to', async () => {
    const [first] = (await send(sample('corrected-result-1.pgn'))).matches;
    const [white, black] = first!.people!.map(({ id }) => id);
    const offered = await send(sample('corrected-result-2.pgn'));
    expect(offered).toMatchObject({ id: null, added: 0, undecided: 1 });
    expect(offered.matches).toMatchObject([
      { status: 'conflict', matchId: first!.matchId, stored: { result: { winner: 0 } } },
    ]);
    expect((await match(first!.matchId)).result?.winner).toBe(white);

    const made = await send(sample('corrected-result-2.pgn'), { games: { 0: 'correct' }, reason: 'Mistyped' });
    expect(await match(first!.matchId)).toMatchObject({ result: { winner: black }, ruling: { reason: 'Mistyped' } });
    expect(await games(white!)).toBe(1);
    expect(statuses(await send(sample('corrected-result-2.pgn')))).toEqual(['duplicate']);
    await undo(made.id);
    expect(await match(first!.matchId)).toMatchObject({ result: { winner: white }, ruling: null });
  });

  it.each(['false-duplicate.pgn', 'repeat-game.pgn'])('keeps both games of %s, once', async (name) => {
    expect(statuses(await send(sample(name)))).toEqual(['added', 'added']);
    expect(statuses(await send(sample(name)))).toEqual(['duplicate', 'duplicate']);
  });
});

describe('a stored game', () => {
  it('is extended by a longer version, gains the comments of a shorter one, and loses both to their undos', async () => {
    const { ids, game } = await twoMembers();
    const first = await send(game(`${SHORT} {Early}`, { Result: '*' }));
    const id = first.matches[0]!.matchId;
    const longer = await send(game(LONG));
    const annotated = await send(game('1. e4 {Best by test} e5 (1... c5)'));
    expect([longer, annotated].flatMap(statuses)).toEqual(['extended', 'annotated']);
    const comments = async () => (await replay(id)).frames.map(({ comment }) => comment ?? '').join();
    expect(await comments()).toBe(',Best by test,,,Early,,,,,');
    expect(await games(ids[0]!)).toBe(1);
    expect(statuses(await send(game('1. e4 {Best by test} e5 (1... c5)')))).toEqual(['duplicate']);

    expect(await test.root.refusal('POST', `imports/${first.id}/undo`)).toBe('409 import-built-on');
    await undo(annotated.id);
    await undo(longer.id);
    expect(await comments()).toBe(',,,,Early');
    expect(await games(ids[0]!)).toBe(0);
    await undo(first.id);
    expect((await test.root.get<Page<Match>>(`matches?player=${ids[0]}`)).items).toEqual([]);
    expect(statuses(await send(game(LONG)))).toEqual(['added']);
  });

  it('is one game when a file gives it twice, and two when two bare results are alike', async () => {
    const { ids, game } = await twoMembers();
    const file =
      game(SHORT, { Result: '*' }) + game(LONG) + game(LONG) + game('', { Round: '?', Event: 'Blitz' }).repeat(2);
    expect(statuses(await send(file))).toEqual(['added', 'extended', 'duplicate', 'added', 'added']);
    expect(await send(file)).toMatchObject({ id: null, duplicates: 5 });
    expect(await games(ids[0]!)).toBe(3);
  });

  it('is found again after its player has joined the club, and when it names nobody', async () => {
    const file =
      pgn({ White: 'Late Joiner', Black: 'Some Guest', Result: '1-0' }, LONG) + pgn({ Result: '0-1' }, '1. g4 e5');
    expect((await send(file)).added).toBe(2);
    await test.member('Late Joiner');
    expect(statuses(await send(file))).toEqual(['duplicate', 'duplicate']);
  });

  it('is found again when another file spells the opponent otherwise', async () => {
    const { game } = await twoMembers();
    const moves = 'Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 e4 e5 d4 d5 c4 c5 b4 b5 a4 a5 f4 f5 g4 g5';
    expect(statuses(await send(game(moves, { Black: 'Yusupov, Artur' })))).toEqual(['added']);
    expect(statuses(await send(game(moves, { Black: 'Jussupow, A.' })))).toEqual(['duplicate']);
  });

  it('is shown in the preview, which changes nothing', async () => {
    const { game } = await twoMembers();
    await send(game(SHORT));
    const position = await test.position();
    const preview = await sendFile(
      test.root,
      game(LONG) + game('1. d4 d5', { Round: '2' }),
      undefined,
      'imports/preview?',
    );
    expect(statuses(preview)).toEqual(['extended', 'added']);
    expect(await test.position()).toBe(position);
  });
});

describe('a round’s PGN', () => {
  it('gives entered results their moves, and rates nothing twice', async () => {
    const desk = await Desk.start(test, 4, { rounds: 2 });
    const file = await roundFile(desk, { Date: '2025.10.04' });
    for (const board of desk.open) await desk.result(board, { winner: board.players[0] });
    const before = await ratingOf(test.root, desk.players[0]!);
    const report = await send(file);
    expect(report).toMatchObject({ added: 0, joined: 2 });
    expect(await match(desk.round()[0]!.matchId)).toMatchObject({
      origin: 'imported',
      games: 1,
      playedOn: '2025-10-04',
    });
    expect(await ratingOf(test.root, desk.players[0]!)).toEqual(before);
    expect(statuses(await send(file))).toEqual(['duplicate', 'duplicate']);
    await undo(report.id);
    expect(await match(desk.round()[0]!.matchId)).toMatchObject({
      origin: 'result-only',
      games: 0,
      result: { reason: 'reported' },
    });
  });

  it('enters the results of open boards, and its undo opens them again', async () => {
    const desk = await Desk.start(test, 4, { rounds: 2 });
    const report = await send(await roundFile(desk));
    expect((await Desk.of(test, desk.id)).round().map(({ winner, players }) => winner === players[0])).toEqual([
      true,
      true,
    ]);
    await undo(report.id);
    expect((await Desk.of(test, desk.id)).open).toHaveLength(2);
    expect(await games(desk.players[0]!)).toBe(0);
  });

  it('corrects a board only when told to, in the table too, and records colours that were reversed', async () => {
    const desk = await Desk.start(test, 2, { rounds: 1 });
    const [board] = desk.open;
    const [white, black] = board!.players;
    await desk.result(board!, { winner: white });
    const file = pgn(
      { Event: 'Event', Round: '1.1', White: await nameOf(black), Black: await nameOf(white), Result: '1-0' },
      LONG,
    );
    expect(statuses(await send(file))).toEqual(['conflict']);
    const report = await send(file, { games: { 0: 'correct' } });
    expect((await Desk.of(test, desk.id)).round()).toMatchObject([{ winner: black, result: { reversed: true } }]);
    await undo(report.id);
    expect((await Desk.of(test, desk.id)).round()).toMatchObject([{ winner: white, result: { reversed: false } }]);
    expect(await match(board!.matchId)).toMatchObject({ players: [white, black], games: 0, result: { winner: white } });
  });

  it('makes one match of a fixture’s several games', async () => {
    const desk = await Desk.start(test, 2, { format: 'knockout', length: 2 });
    const [White, Black] = await Promise.all(desk.open[0]!.players.map(nameOf));
    const file =
      pgn({ Event: 'Event', Round: '1.1', White, Black, Result: '1-0' }, LONG) +
      pgn({ Event: 'Event', Round: '1.2', White: Black, Black: White, Result: '1/2-1/2' }, SHORT);
    expect(await send(file)).toMatchObject({ added: 0, joined: 1 });
    expect((await Desk.of(test, desk.id)).cup.fixtures).toMatchObject([{ score: [1.5, 0.5] }]);
    expect(await send(file)).toMatchObject({ id: null, added: 0 });
  });
});

describe('games that the club has twice', () => {
  it('are offered, merged into the fixture, or kept apart for good', async () => {
    const [one, other] = [await twoMembers(), await twoMembers()];
    const desks = [];
    for (const { ids, game } of [one, other]) {
      await send(game(LONG));
      const desk = await Desk.start(test, ids, { name: 'Cup', rounds: 1 });
      desks.push(await desk.result(desk.open[0]!, { winner: ids[0] }));
    }
    const { items } = await test.root.get<Doubles>('doubles');
    expect(items.map(({ keep }) => keep.id).sort()).toEqual(desks.map((desk) => desk.round()[0]!.matchId).sort());
    const decisions = items.map(({ keep, drop }) => ({
      keep: keep.id,
      drop: drop.id,
      same: keep.players.includes(one.ids[0]!),
    }));
    await test.root.call('POST', 'doubles', { items: decisions });
    expect([await games(one.ids[0]!), await games(other.ids[0]!)]).toEqual([1, 2]);
    expect(await match(desks[0]!.round()[0]!.matchId)).toMatchObject({ games: 1, playedOn: '2025-10-04' });
    expect((await test.root.get<Doubles>('doubles')).total).toBe(0);
    expect(statuses(await send(one.game(LONG)))).toEqual(['duplicate']);
  });
});

it('lists past imports, and leaves a log that verifies', async () => {
  const { items } = await test.root.get<Page<PastImport>>('imports');
  expect(items.at(-1)).toMatchObject({ filename: 'upload', added: 1, undone: false });
  expect(items.at(-2)).toMatchObject({ joined: 1, undone: true });
  await soundVerdictOn(await publicExport(test));
});
