import type { ImportQuery } from '@scorebook/contracts';
import { inPoints, recordedGame } from '@scorebook/domain';
import { workbookParts, zipped, type WorkbookCell } from '@scorebook/files/testing';
import { RefusalError } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import fc from 'fast-check';
import { recordsMessages } from '../../messages';
import type { FileGame } from '../source/source';
import { readResults } from './read-results';
import { isTable } from './recognise';

const CHESS = { kind: 'chess' };
const DRAUGHTS = { kind: 'draughts' };
const BACKGAMMON = { kind: 'backgammon' };

let english: Wording;
beforeAll(async () => void (english = await Wording.load('en', recordsMessages)));

function read(file: string | Buffer, options: Partial<ImportQuery> = CHESS, answers = {}) {
  return readResults({
    bytes: Buffer.from(file),
    options: { filename: 'results.csv', ...options },
    choices: { answers },
    today: '2026-06-01',
    pause: async () => {},
  });
}

function outcome({ result, people, kind, length }: FileGame) {
  const { winner, forfeit, score } = result!;
  const points = score && inPoints(recordedGame(kind), score).join(':');
  const who = winner === null ? 'nobody' : people[winner];
  return [who, forfeit && 'by forfeit', points, (length ?? 1) !== 1 && `of ${length}`].filter(Boolean).join(' ');
}

async function told(...args: Parameters<typeof read>) {
  return (await read(...args)).problems.map(
    ({ line, code, severity }) => `${line} ${code}${severity === 'error' ? '!' : ''}`,
  );
}

/** What becomes of each row: its outcome, or the code of its error. */
async function outcomes(...args: Parameters<typeof read>) {
  const { games, problems } = await read(...args);
  const errors = problems.filter(({ severity }) => severity === 'error');
  return [
    ...games.map((game) => [game.line, outcome(game)] as const),
    ...errors.map(({ line, code }) => [line, code] as const),
  ]
    .sort((a, b) => a[0] - b[0])
    .map(([, text]) => text);
}

async function labels(...args: Parameters<typeof read>) {
  return (await read(...args)).games.map(({ event, round, playedOn }) => `${event} ${round} ${playedOn}`);
}

const column = (...cells: string[]) =>
  `Date;Player 1;Player 2;Result\n${cells.map((cell) => `2019-03-24;Anna;Ben;${cell}`).join('\n')}`;
const sheet = (...cells: WorkbookCell[]) =>
  zipped(workbookParts([['White', 'Black', 'Result'], ...cells.map((cell) => ['Anna', 'Ben', cell])]));

describe('a result as people write it', () => {
  it.each([
    [['1-0', '1 – 0', '1:0', "'1-0", '="1-0"', '1,0-0,0', '1E+00:0', '01:00', '1:00:00 AM'], 'anna 1:0'],
    [['0-1', '0 : 1', '0:01', '12:01:00 AM'], 'ben 0:1'],
    [['½-½', '1/2-1/2', '0,5:0,5', '0.5 - 0.5', '.5-.5'], 'nobody 0.5:0.5'],
    [['½', '1/2', '0,5', '=', 'remi', 'Remis', 'döntetlen', 'Draw'], 'nobody'],
    [['1', 'Anna', 'ANNA won', 'White', 'világos nyert', 'W'], 'anna'],
    [['0', 'ben', 'Black wins', 'L'], 'ben'],
    [['+/-', '+:-', '+ - -', '+--', '1-0 ff', '1F-0F', '1-0 (forfeit)', '1:0 kampflos'], 'anna by forfeit'],
    [['-/+', '- - +', '0-1 w/o'], 'ben by forfeit'],
    [['-/-', '0-0', '0F-0F'], 'nobody by forfeit'],
    [['2:0'], 'anna 2:0 of 2'],
    [['1½-2½', '1,5:2,5', '1 1/2 - 2 1/2'], 'ben 1.5:2.5 of 4'],
    [['', '*', '-', '?'], 'result-missing'],
    [['adjourned', '1-0?', '+/+', 'Cleo'], 'result-unreadable'],
    [['1-½', '0.3-0.7', '500-0'], 'result-impossible'],
  ])('in chess, %j is "%s"', async (cells, expected) => {
    expect(await outcomes(column(...cells))).toEqual(cells.map(() => expected));
  });

  it.each([
    [
      ['2-0', '1-1', '0-2', '3-1'],
      ['anna 1:0', 'nobody 0.5:0.5', 'ben 0:1', 'anna 1.5:0.5 of 2'],
    ],
    [
      ['1-0', '½-½', '2-0', '3-1'],
      ['anna 1:0', 'nobody 0.5:0.5', 'anna 1:0', 'anna 3:1 of 4'],
    ],
    [
      ['2', '1', '0'],
      ['anna', 'nobody', 'ben'],
    ],
    [
      ['1', '½', '0'],
      ['anna', 'nobody', 'ben'],
    ],
    [
      ['1', '0'],
      ['result-one-number', 'ben'],
    ],
  ])('in draughts, the column %j is %j', async (cells, expected) => {
    expect(await outcomes(column(...cells), DRAUGHTS)).toEqual(expected);
  });

  it("takes ½-0 for an arbiter's award", async () => {
    expect((await read(column('½-0', '0-½'))).games).toMatchObject(
      [1, 0].map((seat) => ({ result: { winner: null, losers: [seat] } })),
    );
  });

  it('reads 1, X and 2 as on a football coupon, and refuses other codes in chess', async () => {
    expect(await outcomes(column('1', 'X', '2'))).toEqual(['anna', 'nobody', 'ben']);
    expect(await outcomes(column('1', '0', '2'))).toEqual(Array(3).fill('result-one-number'));
  });

  it('has no draws in backgammon, and takes 0-0 there for a match not played', async () => {
    expect(await outcomes(column('7-4', '2:5', '4-4', '0-0', '+/-'), BACKGAMMON)).toEqual([
      'anna 7:4 of 7',
      'ben 2:5 of 5',
      'result-impossible',
      'result-missing',
      'anna by forfeit',
    ]);
  });

  it("says when it takes a backgammon match's length from a score that leaves it open", async () => {
    expect(await told(column('7-6', '3-2'), BACKGAMMON)).toEqual([]);
    expect(await told(column('7-6', '8-2'), BACKGAMMON)).toEqual(['3 length-from-score']);
  });

  it('asks for the length of backgammon matches that have only a winner', async () => {
    const file = column('Anna', '0-1');
    expect((await read(file, BACKGAMMON)).questions).toMatchObject([{ id: 'match-length', params: { count: 2 } }]);
    expect(await told(file, BACKGAMMON)).toEqual(['2 length-not-given']);
    expect(await outcomes(file, BACKGAMMON, { 'match-length': '5' })).toEqual(['anna of 5', 'ben of 5']);
  });

  it('goes by a column of lengths', async () => {
    const file = 'Player,Opponent,Score,Length\nAnna,Ben,8-2,7\nAnna,Ben,1-0,5 pt\nAnna,Ben,4-2,7\nAnna,Ben,7-2,long';
    expect(await outcomes(file, BACKGAMMON)).toEqual([
      'anna 8:2 of 7',
      'anna of 5',
      'result-impossible',
      'length-unreadable',
    ]);
  });
});

describe('a score that a spreadsheet has changed', () => {
  it('is read from a time', async () => {
    expect(
      await outcomes(
        sheet({ minutes: 120 }, { minutes: 7 * 60 + 4 }, { minutes: 3 }, { minutes: 25 * 60 + 3 }),
        BACKGAMMON,
      ),
    ).toEqual(['anna 2:0 of 2', 'anna 7:4 of 7', 'ben 0:3 of 3', 'anna 25:3 of 25']);
  });

  it('is read from January 2000 where 0-1 has stayed text', async () => {
    expect(await outcomes(sheet({ month: '2000-01-01' }, '0-1'))).toEqual(['anna 1:0', 'ben 0:1']);
    expect(await outcomes(column('Jan-00', 'jan.00', '01/01/2000', '36526', '0-1'))).toEqual([
      ...Array(4).fill('anna 1:0'),
      'ben 0:1',
    ]);
    expect(await outcomes(column('Jan-00'))).toEqual(['score-became-date']);
  });

  it('is read from a day only when the order of its numbers does not matter', async () => {
    expect(await outcomes(sheet({ day: '2025-01-01' }, { day: '2025-01-02' }), DRAUGHTS)).toEqual([
      'nobody 0.5:0.5',
      'score-became-date',
    ]);
    expect(await outcomes(column('7-Apr', '04.júl', '2025-07-04'), BACKGAMMON)).toEqual(
      Array(3).fill('score-became-date'),
    );
    expect(await outcomes('Winner,Loser,Score\nAnna,Ben,4-Jul\nBen,Anna,2025-04-07', BACKGAMMON)).toEqual([
      'anna 7:4 of 7',
      'ben 7:4 of 7',
    ]);
  });
});

describe('columns', () => {
  it.each([
    'White,Black,Result\nAnna,Ben,0-1',
    'Világos;Sötét;Eredmény\nAnna;Ben;0-1',
    'Weiß\tSchwarz\tErgebnis\nAnna\tBen\t0-1',
    'Wit,Zwart,Uitslag\nAnna,Ben,0-1',
    'Blancs,Noirs,Résultat\nAnna,Ben,0-1',
    '1. játékos,2. játékos,Győztes\nAnna,Ben,Ben',
    'Player A,Player B,Score A,Score B\nAnna,Ben,0,1',
    'player1,player2,score1,score2\nAnna,Ben,0,1',
    'P1,P2,P2 score,P1 score\nAnna,Ben,1,0',
    'White,Black,White result,Black result\nAnna,Ben,L,W',
    'Name,Points,Name,Points\nAnna,0,Ben,1',
    'Black,Result,White\nBen,0-1,Anna',
    'Black,Score,White,Score\nBen,1,Anna,0',
    'Player (Black),Player (White),Result\nBen,Anna,0-1',
    'Bo.,White,Rtg,Pts.,Result,Pts.,Black,Rtg\n1,Anna,1800,3,0 - 1,2,Ben,1700',
    'Player,Opponent,Colour,Result\nBen,Anna,B,1',
    'Home,Away,Result,Score\nAnna,Ben,Ben,0:1',
    'Anna,Ben,0-1',
    'White,Black,Result\nAnna\0,Ben,0-1',
    'Siapa,Lawan,Hasil\nAnna,Ben,0-1',
  ])('are found in %j', async (file) => {
    expect((await read(file)).games).toMatchObject([{ people: ['anna', 'ben'], result: { winner: 1 } }]);
  });

  it('may be winner and loser, with a draw in a third', async () => {
    expect(await outcomes('Winner,Loser,Result\nAnna,Ben,\nBen,Anna,draw\nBen,Anna,0-1\nAnna,Ben,forfeit')).toEqual([
      'anna',
      'nobody',
      'ben 1:0',
      'anna by forfeit',
    ]);
  });

  it('refuses a row whose winner and score disagree, or whose winner did not play', async () => {
    const file =
      'White,Black,Result,Winner\nAnna Nagy,Ben Kis,1-0,Kis\nAnna Nagy,Ben Kis,,Nagy\nAnna Nagy,Ben Kis,,Cleo\nAnna Nagy,Ben Nagy,,Nagy';
    expect(await outcomes(file)).toEqual([
      'result-contradicts-winner',
      'anna nagy',
      'winner-unknown',
      'winner-unknown',
    ]);
  });

  it('seats Black first in English draughts', async () => {
    for (const file of ['Black,White,Result\nAnna,Ben,1-0', 'White,Black,Result\nBen,Anna,0-1'])
      expect((await read(file, { ...DRAUGHTS, variant: 'english' })).games).toMatchObject([
        { people: ['anna', 'ben'], result: { winner: 0 } },
      ]);
  });

  it('leaves out the rows of another game', async () => {
    expect(await outcomes('Game,Player 1,Player 2,Result\nChess,Anna,Ben,1-0\nBackgammon,Anna,Ben,7-4')).toEqual([
      'anna 1:0',
      'row-of-other-game',
    ]);
  });

  it('loses no first game of a table without headings', async () => {
    expect(await outcomes('Anna,Ben,½-½\nBen,Anna,1-0\nAnna,Ben,1-0')).toHaveLength(3);
  });

  it('may be chosen', async () => {
    expect(
      await outcomes('a,b,c\n1-0,Ben,Anna', { ...CHESS, headingRow: 1, columns: ['result', 'second', 'first'] }),
    ).toEqual(['anna 1:0']);
  });
});

describe('rows', () => {
  const HEAD = 'Date,Event,Round,White,Black,Result\n';

  it('that cannot be used are reported by number, and their neighbours are read', async () => {
    const rows = [
      '2019-03-24,,,Anna,Ben,1-0',
      '2019-02-31,,,Anna,Ben,1-0',
      '2091-03-24,,,Anna,Ben,1-0',
      '2019-03-24,,,Anna,,1-0',
      '2019-03-24,,,12,7,1-0',
      '2019-03-24,,,"Anna,Ben,1-0',
      '2019-03-24,,,Nagy, Anna,Ben,1-0',
      '2019-03-24,,,Ben,Anna,1-0',
    ];
    expect(await outcomes(HEAD + rows.join('\n'))).toEqual([
      'anna 1:0',
      'row-date-unreadable',
      'row-date-future',
      'player-missing',
      'not-a-name',
      'row-open-quote',
      'row-too-wide',
      'ben 1:0',
    ]);
    expect(english.format((await read(column('1-0', 'soon'))).problems[0]!)).toMatch(
      /^Row 3 was left out: "soon" is not a result/,
    );
  });

  it('take their round and date from sub-headings, and titles and totals are no games', async () => {
    const file =
      'Club results\nPrinted on 2026-01-05\nRound 1\nWhite,Black,Result\nAnna,Ben,1-0\n2. forduló – 2019. 03. 24.\nWhite,Black,Result\nBen,Anna,1-0\nRound 3 on 2019/03/31 at 19:00\nBen,Anna,1-0\nRound 4\nBen,Anna,1-0\nTotal,,4';
    expect(await labels(file)).toEqual(['null 1 null', 'null 2 2019-03-24', 'null 3 2019-03-31', 'null 4 null']);
    expect(await told(file)).toEqual(['5 rows-undated']);
  });

  it('take an event from a sub-heading in its column, and from another only when told to', async () => {
    expect(await labels('Event,White,Black,Result\nSpring\n,Anna,Ben,1-0\nAutumn\n,Anna,Ben,1-0')).toEqual([
      'Spring null null',
      'Autumn null null',
    ]);
    const file = 'White,Black,Result\nSpring Open\n2019-03-24\nAnna,Ben,1-0\nAutumn Open\nAnna,Ben,1-0';
    expect(await labels(file)).toEqual(['null null 2019-03-24', 'null null null']);
    expect(await told(file)).toEqual(['2 row-not-a-game', '5 row-not-a-game', '6 rows-undated']);
    expect(await labels(file, CHESS, { headings: 'yes' })).toEqual([
      'Spring Open null 2019-03-24',
      'Autumn Open null null',
    ]);
  });

  it('repeat what is written once for a block, but not into the next event', async () => {
    const rows = ['2019-03-24,Spring,R1', ',,', '2019-03-31,,2.', ',,', ',Autumn,1', ',,'];
    expect(await labels(HEAD + rows.map((row) => `${row},Anna,Ben,1-0`).join('\n'))).toEqual([
      'Spring 1 2019-03-24',
      'Spring 1 2019-03-24',
      'Spring 2 2019-03-31',
      'Spring 2 2019-03-31',
      'Autumn 1 null',
      'Autumn 1 null',
    ]);
  });

  it.each([
    ['the others repeat theirs', ['2019-03-24,Spring,1', '2019-03-24,Spring,1', ',,', ',,', ',,']],
    ['it is the only one', ['2019-03-24,Spring,1', ',,']],
    ['a formula has failed', ['2019-03-24,Spring,1', ',#REF!,#DIV/0!']],
  ])('get no date or event from above where %s', async (_, rows) => {
    expect((await labels(HEAD + rows.map((row) => `${row},Anna,Ben,1-0`).join('\n'))).at(-1)).toBe('null null null');
  });

  it('share merged cells and ditto marks exactly, and a month stays a month', async () => {
    const game = ['Anna', 'Ben', '1-0'];
    const rows = [
      ['Date', 'Event', 'White', 'Black', 'Result'],
      [{ day: '2019-03-01' }, 'Spring', ...game],
      ['', '', ...game],
      ['', '', ...game],
      [{ month: '2019-04-01' }, 'Cup', ...game],
      ['〃', 'Friendly', ...game],
    ];
    expect(await labels(zipped(workbookParts(rows, ['A2:A3', 'B2:B3'])))).toEqual([
      'Spring null 2019-03-01',
      'Spring null 2019-03-01',
      'null null null',
      'Cup null 2019-04',
      'null null 2019-04',
    ]);
  });

  it('give a bye its points, and say when they are not known', async () => {
    const rows = ['1,Anna,Ben,1-0', '1,Cleo,BYE,1', '2,spielfrei,Anna,0-½', '3,Ben,bye,'];
    const file = HEAD + rows.map((row) => `2019-03-24,Open,${row}`).join('\n');
    const byes = [
      { person: 'cleo', round: 1, bye: 'full' },
      { person: 'anna', round: 2, bye: 'half' },
    ];
    expect(await read(file)).toMatchObject({ events: [{ indexes: [0], byes }], people: { length: 3 } });
    expect(await told(file)).toEqual(['5 bye-left-out']);
  });

  it('keep only the year of dates whose order is open', async () => {
    const file = `${HEAD}03/04/2019,,,Anna,Ben,1-0`;
    expect(await read(file)).toMatchObject({ games: [{ playedOn: '2019' }], reading: { dates: { order: null } } });
    expect(await labels(file, { ...CHESS, dates: 'day-first' })).toEqual(['null null 2019-04-03']);
  });

  it.each([
    ['different years', ['2018-03-01,1', '2018-03-08,2', '2019-03-01,1'], [[0, 1], [2]]],
    ['years alone', ['2018,', '2019,', '2018,'], [[0, 2], [1]]],
    ['a season over New Year', ['2018-11-20,1', '2019-01-10,2', '2019-05-10,3'], [[0, 1, 2]]],
    ['spring and autumn', ['2019-03-01,', '2019-10-01,', ','], [[0], [1, 2]]],
    [
      'rounds that begin again',
      ['2019-03-01,1', '2019-03-01,2', '2019-04-01,1', '2019-04-01,2'],
      [
        [0, 1],
        [2, 3],
      ],
    ],
    ['a postponed game', ['2019-03-01,1', '2019-03-15,3', '2019-04-01,2'], [[0, 1, 2]]],
  ])('of one event name are told apart by time: %s', async (_, rows, events) => {
    expect(
      (await read(`Date,Round,Event,White,Black,Result\n${rows.map((row) => `${row},Open,Anna,Ben,1-0`).join('\n')}`))
        .events,
    ).toMatchObject(events.map((indexes) => ({ indexes })));
  });

  it('of an event that never pauses make one event a year', async () => {
    const rows = Array.from(
      { length: 36 },
      (_, month) => `${new Date(Date.UTC(2017, month, 9)).toJSON()},Ladder,,Anna,Ben,1-0`,
    );
    expect((await read(HEAD + rows.join('\n'))).events.map(({ indexes }) => indexes.length)).toEqual([12, 12, 12]);
  });

  it('are in different events where their seasons or groups differ', async () => {
    expect(
      await labels('Season,Event,White,Black,Result\n2018/19,League,Anna,Ben,1-0\n2019/20,League,Anna,Ben,1-0'),
    ).toEqual(['League 2018/19 null null', 'League 2019/20 null null']);
  });
});

describe('a whole file', () => {
  it.each([
    [column('1-0'), {}, 'table-kind-needed'],
    ['White,Black\nAnna,Ben', CHESS, 'table-no-results'],
    ['Date,Result\n2019-03-24,1-0', CHESS, 'table-no-players'],
  ])('%j with %j shows its columns and says %s', async (file, options, code) => {
    expect(await read(file, options)).toMatchObject({
      unusable: { code },
      games: [],
      reading: { table: { headingRow: 1 } },
    });
  });

  it.each([
    ['a roster', () => 'Name,Born,Rating\nAnna Nagy,1990,1800', 'Members page'],
    ['nothing', () => '\n', 'has no results'],
    ['headings alone', () => column(), 'has no results'],
    ['too many rows', () => 'a\n'.repeat(100_002), 'at most 100000 rows'],
    [
      'a workbook that unpacks to too much',
      () => zipped({ 'xl/workbook.xml': ' '.repeat(65 * 2 ** 20) }),
      '64 MB unpacked',
    ],
  ])('is refused when it is %s', async (_, file, cause) => {
    const error = await read(file(), {}).catch((thrown) => thrown);
    expect(english.format(error.refusal)).toContain(cause);
  });

  it.each([
    ['upload', column('1-0'), true],
    ['upload', sheet('1-0'), true],
    ['a.CSV', 'Anna,Ben,1-0', true],
    ['a.csv', '[White "Anna"]\n[Black "Ben"]\n1. e4 {White, Black} *', false],
    ['upload', ' 7 point match\n\n Game 1\n Anna : 0    Ben : 0', false],
    ['games.zip', zipped({ 'a.pgn': '' }), false],
  ])('is recognised by its content before its name (%#)', (filename, file, expected) => {
    expect(isTable({ bytes: Buffer.from(file), options: { filename } })).toBe(expected);
  });

  it('is read or refused, however it is damaged', async () => {
    const rows = [
      ['Date', 'Event', 'Round', 'White', 'Black', 'Result'],
      [{ day: '2019-03-24' }, 'Open', 1, 'Anna', 'Ben', '1-0'],
      ['', '', 2, 'Ben', 'Anna', { minutes: 120 }],
      ['Round 3'],
      [{ month: '2019-04' }, 'Open', '', 'Anna', 'bye', 0.5],
    ];
    const parts = workbookParts(rows, ['A2:A3']);
    const csv =
      'Date;Event;Round;White;Black;Result\n24.03.2019;Open;1;"Anna";Ben;1-0\nRound 2\n;;;Ben;Anna;½-½\n;Cup;;Anna;bye;Jan-00';
    const piece = fc.constantFrom(
      '',
      '9',
      '99999',
      '-',
      '"',
      ';',
      '\n',
      '<',
      '>',
      '/',
      'e9',
      'Z',
      '\0',
      '\xff',
      '&',
      ':',
    );
    const edits = fc.array(fc.tuple(fc.nat(2000), fc.nat(4), piece), { minLength: 1, maxLength: 4 });
    const target = fc.constantFrom('csv', 'csv', 'zip', 'xl/worksheets/sheet1.xml', ...Object.keys(parts));
    const seen = new Set<string>();
    const property = fc.asyncProperty(
      edits,
      target,
      fc.constantFrom(CHESS, DRAUGHTS, BACKGAMMON),
      async (changes, name, options) => {
        const damage = (sound: string) =>
          changes.reduce(
            (text, [at, cut, added]) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
            sound,
          );
        const file =
          name === 'csv'
            ? damage(csv)
            : name === 'zip'
              ? Buffer.from(damage(zipped(parts).toString('latin1')), 'latin1')
              : zipped({ ...parts, [name]: damage(parts[name]!) });
        try {
          await read(file, options);
          seen.add('read');
        } catch (error) {
          if (!(error instanceof RefusalError)) throw error;
          seen.add('refused');
        }
      },
    );
    await fc.assert(property, { seed: 14, numRuns: 200 });
    expect(seen).toEqual(new Set(['read', 'refused']));
  });
});
