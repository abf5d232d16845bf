import { boardWith } from '../../testing/boards';
import { codesOf, readAll, readOne, toWrite } from '../../testing/files';
import { sgf } from './format';

function tree(root: string, nodes: string, info = '[length:5][game:0][ws:0][bs:0]'): string {
  return `(;FF[4]GM[6]MI${info}PW[Anna]PB[Bence]${root}\n${nodes})\n`;
}

const OPENING = ';W[32xumk];B[42qusu]';

describe('reading SGF', () => {
  it('turns letters into each side’s own points, and skips analysis', () => {
    const read = readOne(
      sgf,
      tree('RE[B+2R]GS[M:1 2][C:(;\\]]', ';W[32xumk]A[0][xumk E (;) 0.5];B[42suqu]LU[0.1];PL[W]DI[33]'),
    );
    expect(read.games[0]).toMatchObject({ plies: 2, summary: { winner: 2, points: 2, end: 'resign' } });
    expect(read.games[0]?.facts.slice(1, 6)).toEqual([
      { type: 'opening-rolled', dice: [3, 2] },
      {
        type: 'played',
        seat: 0,
        steps: [
          [24, 21],
          [13, 11],
        ],
      },
      { type: 'rolled', seat: 1, dice: [4, 2] },
      {
        type: 'played',
        seat: 1,
        steps: [
          [8, 4],
          [6, 4],
        ],
      },
      { type: 'rolled', seat: 0, dice: [3, 3] },
    ]);
  });

  it('takes the first branch as the game, and only warns of an illegal play in another', () => {
    const match = readOne(sgf, tree('', ';W[32xumk](;B[42qusu])(;B[66];W[66])'));
    expect(match.games[0]!.facts).toEqual(readOne(sgf, tree('', OPENING)).games[0]!.facts);
    expect(codesOf(match, 'warning')).toContain('broken-variation');
    expect(codesOf(match, 'error')).toEqual([]);
  });

  it('reads automatic doubles, a beaver and a raccoon', () => {
    const nodes = `${OPENING};W[double];B[double];W[double];B[take]`;
    const read = readOne(sgf, tree('RU[Jacoby]CV[2]RE[W+32R]', nodes, '[bs:0][ws:0][length:0]'));
    expect(read.settings).toMatchObject({ length: 0, jacoby: true, beavers: true, automaticDoubles: 1 });
    expect(read.games[0]).toMatchObject({ findings: [], summary: { cube: 16, points: 32 } });
  });

  it('joins a run of edits into one set-up, which survives writing', () => {
    const read = readOne(sgf, tree('RE[B+2]', ';PL[B]AE[a:y]AW[f][f][y]AB[x];CV[2];CP[w];B[21xz]'));
    const board = boardWith('bar:1 6:2', '1:1');
    expect(read.games[0]?.facts[1]).toEqual({ type: 'position-set', board, cube: { value: 2, owner: 0 }, turn: 1 });
    expect(codesOf(read, 'error')).toEqual([]);
    expect(toWrite(readOne(sgf, sgf.write(toWrite(read)))).games).toEqual(toWrite(read).games);
  });

  it('starts a new match when the game number starts again', () => {
    const second = tree('', OPENING, '[length:5][game:1][ws:1][bs:0]');
    const matches = readAll(sgf, (tree('RE[W+1R]', OPENING) + second).repeat(2));
    expect(matches.map(({ games }) => games.map(({ number }) => number))).toEqual([
      [1, 2],
      [3, 4],
    ]);
  });

  it.each([
    ['impossible-set-up', tree('', ';AW[f]')],
    ['impossible-set-up', tree('', ';CV[3]')],
    ['automatic-double-in-match', tree('CV[2]', OPENING)],
    ['wrong-points', tree('RE[W+2]', `${OPENING};W[double];B[drop]`)],
    ['unreadable-text', tree('', ';W[77ab]')],
    ['unsupported-variation', tree('RU[Crawford:Nackgammon]', OPENING)],
    ['nested-too-deep', tree('', `${'(;'.repeat(101)}${')'.repeat(101)}`)],
    ['truncated', tree('RE[W+1]', OPENING).slice(0, -2)],
  ])('reports %s', (code, text) => {
    expect(codesOf(readOne(sgf, text), 'error')).toEqual([code]);
  });

  it('does not claim a record of Go', () => {
    expect(sgf.recognises('(;FF[4]GM[1]SZ[19];B[pd])')).toBe(false);
  });
});
