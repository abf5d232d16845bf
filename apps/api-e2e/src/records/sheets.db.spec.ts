import { Match, MatchSheet, SheetReading, type ImportReport, type Replay, type Sheet } from '@scorebook/contracts';
import { scoreSheets } from '@scorebook/server';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

const club = useClub();

const FOOLS_MATE = 'f3 e5 g4 Qh4#';
const AFTER_KNIGHT_JUMP = 'rnbqkbnr/pppp1ppp/8/4p3/4P1N1/8/PPPP1PPP/RNBQKB1R b KQkq - 1 2';

const moves = (texts: string, separator = ' ') =>
  texts.split(separator).map((text) => ({ type: 'move' as const, text }));
const sheetOf = (texts: string): Sheet => ({ games: [{ entries: moves(texts) }] });

async function board(request: object = {}) {
  const desk = await Desk.start(club, 4, { format: 'round-robin', ...request });
  const fixture = desk.open[0]!;
  const path = `matches/${fixture.matchId}`;
  const match = async () => Match.parse(await club.root.get(path));
  const [first, second] = (await match()).players;
  return {
    ...{ desk, fixture, path, first, second, match },
    save: async (sheet: Sheet, rest = {}) =>
      Match.parse(await club.root.call('PUT', `${path}/sheet`, { sheet, ...rest })),
    refusal: (sheet: Sheet, rest = {}) => club.root.refusal('PUT', `${path}/sheet`, { sheet, ...rest }),
    replay: (game = 1) => club.root.get<Replay>(`${path}/replay?game=${game}`),
    download: () => club.root.get<string>(`${path}/download`),
  };
}

const played = ({ frames }: Replay) => frames.flatMap(({ step }) => step?.params.move ?? []);

test('an illegal or unreadable move is kept with the result, and the game goes on from a set-up position', async () => {
  const { desk, fixture, path, first, save, replay, download } = await board();
  await desk.result(fixture, { winner: first });
  const table = await desk.standings();
  const entries = [
    ...moves('e4 e5 Ng4'),
    { type: 'set-up' as const, position: AFTER_KNIGHT_JUMP },
    ...moves('d5 exd5 smudged Qe2'),
  ];
  const match = await save({ games: [{ entries }] });
  expect(match).toMatchObject({
    origin: 'transcribed',
    result: { winner: first },
    sheet: { contradictsResult: false },
  });
  expect((await desk.standings()).rows).toEqual(table.rows);

  const shown = await replay();
  expect(played(shown)).toEqual(['e4', 'e5', 'd5', 'exd5']);
  expect(shown).toMatchObject({ unplayed: 'smudged Qe2', games: [{ legal: false, result: { winner: 0 } }] });
  expect(shown.frames[2]!.comment).toBe('Ng4');
  expect(shown.findings.map(({ row, code }) => `${row} ${code}`)).toEqual([
    '2 cannot-reach',
    '3 unreadable-chess-move',
  ]);

  const record = await club.root.get<string>(`${path}/record`);
  expect(record.match(/chess\.moved|chess\.set-up|match\.entry-flagged/g)).toHaveLength(7);
  expect(record).toContain('"movesAndDice":"reported"');
  expect(record).not.toContain('smudged');
  const pgn = (await download()).replace(/\s+/g, ' ');
  expect(pgn).toContain(`1. e4 e5 {Ng4} {/FEN "${AFTER_KNIGHT_JUMP}"/ 2... d5 3. exd5} {smudged Qe2} 1-0`);
  expect(pgn).not.toContain('adjudication');
});

test('a sheet that gives the result is refused a year of two digits', async () => {
  expect(await (await board()).refusal(sheetOf(FOOLS_MATE), { playedOn: '0026-12-01' })).toBe(
    '422 played-too-long-ago',
  );
});

test('moves that contradict the result raise a warning, until the result is corrected', async () => {
  const { desk, fixture, first, second, save, match } = await board();
  await desk.result(fixture, { winner: first, playedOn: '2025-03-04' });
  expect(await save(sheetOf(FOOLS_MATE))).toMatchObject({
    result: { winner: first },
    playedOn: '2025-03-04',
    sheet: { contradictsResult: true },
  });
  await desk.result(fixture, { winner: second, reason: 'The sheet shows the mate.' });
  expect(await match()).toMatchObject({ origin: 'transcribed', games: 1, sheet: { contradictsResult: false } });
  await desk.do('POST', `fixtures/${fixture.id}/result/undo`, {});
  expect(await match()).toMatchObject({ origin: 'transcribed', games: 1, result: { winner: first } });
});

test('a sheet gives a first result and its day, and an undo opens the match for play again', async () => {
  const { desk, fixture, path, second, save, refusal, match, replay } = await board();
  expect(await refusal(sheetOf('e4 e5'))).toBe('422 sheet-without-result');
  expect(await refusal(sheetOf(FOOLS_MATE), { playedOn: '2999-01-01' })).toBe('422 played-in-future');
  expect(await save(sheetOf(FOOLS_MATE), { playedOn: '2025-03-04' })).toMatchObject({ playedOn: '2025-03-04' });
  expect((await Desk.of(club, desk.id)).fixture(fixture.id)).toMatchObject({ status: 'done', winner: second });

  await desk.do('POST', `fixtures/${fixture.id}/result/undo`, {});
  const reopened = await match();
  expect(reopened).toMatchObject({ origin: 'online', result: null, sheet: null, steps: [] });
  expect(await club.root.get(`${path}/sheet`)).toMatchObject({ saved: null, draft: sheetOf(FOOLS_MATE) });
  await club.root.act(reopened, { type: 'move', move: 'd4' });
  expect(played(await replay())).toEqual(['d4']);
  expect(await refusal(sheetOf(FOOLS_MATE))).toBe('409 sheet-for-recorded-match');
});

test('a saved sheet is corrected or withdrawn with a reason', async () => {
  const { desk, fixture, path, save, refusal, replay } = await board();
  await desk.result(fixture, { winner: null });
  await save(sheetOf('e4 e5'));
  expect(await refusal(sheetOf('d4 d5'))).toBe('422 sheet-reason-needed');
  expect((await save(sheetOf('d4 d5'), { reason: 'Misread' })).sheet).toMatchObject({ reason: 'Misread' });
  expect(played(await replay())).toEqual(['d4', 'd5']);
  expect(await club.root.call('POST', `${path}/sheet/withdrawal`, { reason: 'Of another board' })).toMatchObject({
    origin: 'result-only',
    games: 0,
    result: { winner: null },
  });
});

test('work in progress stays out of the log, and one device does not overwrite another', async () => {
  const { path } = await board();
  const position = await club.position();
  const keep = (texts: string, revision: number) =>
    club.root.send('PUT', `${path}/sheet/draft`, { sheet: sheetOf(texts), revision });
  expect((await keep('e4', 0)).body).toEqual({ revision: 1 });
  expect((await keep('e4', 0)).body).toEqual({ revision: 1 });
  expect((await keep('d4', 0)).body.code).toBe('sheet-draft-changed');
  expect(MatchSheet.parse(await club.root.get(`${path}/sheet`))).toMatchObject({ draft: sheetOf('e4'), revision: 1 });
  expect(await club.position()).toBe(position);
});

test('a reading shows the board before any entry, and completes in the chosen letters', async () => {
  const { path } = await board();
  const request = { sheet: sheetOf('Nf3 e5 Ke3 d5'), before: 1, typed: 'h', notation: 'hu' };
  const reading = SheetReading.parse(await club.root.call('POST', `${path}/sheet/reading`, request));
  expect(reading.rows.map(({ number, text, status }) => `${number} ${text} ${status}`)).toEqual([
    '1 Hf3 legal',
    '1 e5 legal',
    '2 Ke3 unplayable',
    '2 d5 skipped',
  ]);
  expect(reading).toMatchObject({ toAct: 1, completions: ['Ha6', 'Hc6', 'Hf6', 'Hh6', 'h5', 'h6'] });
  expect(await club.root.refusal('POST', `${path}/sheet/reading`, { ...request, game: 2 })).toBe('404 game-not-found');
});

test('a draughts sheet downloads as PDN that another club reads to the same moves', async () => {
  const { save, replay, download } = await board({ kind: 'draughts', variant: 'international' });
  await save({
    games: [
      {
        entries: [
          ...moves('3228 19-23 28x19 14:23 37-99'),
          { type: 'set-up', position: 'B:W32,K46:B1,23' },
          ...moves('1-6'),
        ],
        result: { winner: 1 },
      },
    ],
  });
  const pdn = (await download()).replace(/\[ScorebookId.*\n/, '');
  const { matches } = await club.root.call<ImportReport>('POST', 'imports', new TextEncoder().encode(pdn));
  const again = await club.root.get<Replay>(`matches/${matches[0]!.matchId}/replay`);
  expect(played(await replay())).toEqual(['32-28', '19-23', '28x19', '14x23', '1-6']);
  expect([played(again), again.games[0]!.result]).toEqual([played(await replay()), (await replay()).games[0]!.result]);
});

test('a backgammon match of several games gives its score, and shows no dice proof', async () => {
  const { second, save, download } = await board({ kind: 'backgammon', length: 3 });
  const match = await save({
    games: [
      { entries: moves('31 8/5 6/5,double,drop', ',') },
      { opener: 1, entries: moves('42 8/4 6/4,double,take,65 24/13', ','), result: { winner: 1, points: 2 } },
    ],
  });
  expect(match).toMatchObject({
    origin: 'transcribed',
    games: 2,
    score: [0, 3],
    dice: null,
    result: { winner: second },
  });
  expect((await download()).replace(/\s+/g, ' ')).toContain('1) 42: 8/4 6/4 2) Doubles => 2 Takes 3) 65: 24/18 18/13');
});

test('the demo’s sheet ends in mate, with one flagged move', async () => {
  const players = await club.members(4);
  await scoreSheets(club.club, { id: await club.member(undefined, 'arbiter'), role: 'arbiter' }, players);
  const { items } = await club.root.get<{ items: Match[] }>('matches?event=Classical&status=finished');
  expect(await club.root.get(`matches/${items[0]!.id}/replay`)).toMatchObject({
    games: [{ result: { reason: 'checkmate' } }],
    findings: [{ row: 7, player: 2 }],
  });
});

test('a forfeit and a friendly match take no sheet', async () => {
  const { desk, fixture, first, refusal } = await board();
  await desk.result(fixture, { winner: first, forfeit: true });
  expect(await refusal(sheetOf('e4'))).toBe('409 sheet-for-unplayed-match');
  expect(await club.root.refusal('GET', `matches/${(await club.match()).id}/sheet`)).toBe('409 sheet-needs-fixture');
});
