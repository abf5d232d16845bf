import { findGame } from '@scorebook/games';
import { annotationsWith } from './annotations';
import { readComment, writeComment } from './comment-arrows';
import { promoted, withLine, withoutMove, withRemarks } from './edit';
import { checkNotes } from './limits';
import { joinNotes, NO_NOTES, type Notes, type Remarks } from './notes';

const path = (moves: string) => (moves === '' ? [] : moves.split(', '));
const lines = (...all: string[]) => all.reduce((notes, line) => withLine(notes, path(line)), NO_NOTES);
const say = (notes: Notes, at: string, remarks: Remarks) => withRemarks(notes, { path: path(at), given: 0 }, remarks);
const movesOf = (notes: Notes | null) => notes?.moves.map(({ move }) => move).join(' ');

/** The file with the notes in it, and what a reader then makes of that. */
function written(kind: string, text: string, notes: Notes, author: string | null = null) {
  const game = findGame(kind)!;
  const format = game.formats.find(({ holdsNotes }) => holdsNotes)!;
  const read = (file: string) => {
    const reader = format.reader({});
    return [...reader.push(file), ...reader.end()][0]!;
  };
  const match = read(text);
  const { annotations, stranded } = annotationsWith(game, game.start(match.settings), match.games[0]!, [
    { notes, author },
  ]);
  const file = format.write({ ...match, games: [match.games[0]!.facts], notes: [{ annotations }] });
  const said = Object.entries(JSON.parse(JSON.stringify(annotations)) as Record<string, object>);
  return {
    stranded,
    moves: file
      .replace(/^\[\w.*\n/gm, '')
      .replace(/\s+/g, ' ')
      .trim(),
    sent: Object.fromEntries(said.filter(([, each]) => Object.keys(each).length > 0)),
    back: read(file).games[0]!,
  };
}

describe('editing', () => {
  it('promotes a line one fork at a time, and never over the game', () => {
    const isGiven = (moves: readonly string[]) => moves.join() === 'e4';
    const notes = lines('e4, e5', 'd4', 'c4, c5', 'c4, e6');
    const once = promoted(notes, path('c4, e6'), isGiven)!;
    expect(movesOf(once)).toBe('e4 e5 d4 c4 e6 c5');
    const twice = promoted(once, path('c4, e6'), isGiven)!;
    expect(movesOf(twice)).toBe('c4 e6 c5 e4 e5 d4');
    expect(promoted(twice, path('c4, e6'), isGiven)).toBeNull();
  });

  it("deletes a move with what follows, and the game's moves that only led there", () => {
    const notes = say(lines('e4, e5, f4, d5'), 'e4', { comment: 'Best' });
    expect(withoutMove(notes, { path: path('e4, e5, f4'), given: 2 }).moves).toEqual([
      { after: null, move: 'e4', comment: 'Best' },
    ]);
  });

  it('joins two versions without losing or doubling anything', () => {
    const one = say(say(lines('d4'), 'e4', { comment: 'Sharp', glyphs: [1] }), '', { comment: 'Hi' });
    const other = say(say(lines('c4'), 'e4', { comment: 'Open' }), '', { comment: 'Hi there' });
    const both = joinNotes(one, other);
    expect(movesOf(both)).toBe('d4 e4 c4');
    expect(both.start.comment).toBe('Hi there');
    expect(both.moves[1]).toMatchObject({ comment: 'Sharp\nOpen', glyphs: [1] });
  });

  it.each([
    ['comment-too-long', { start: { comment: 'x'.repeat(5001) }, moves: [] }],
    [
      'notes-too-long',
      {
        start: {},
        moves: Array.from({ length: 21 }, (_, at) => ({ after: null, move: `${at}`, comment: 'x'.repeat(5000) })),
      },
    ],
    [
      'too-many-noted-moves',
      { start: {}, moves: Array.from({ length: 3001 }, (_, at) => ({ after: at ? at - 1 : null, move: 'a' })) },
    ],
    [
      'notes-too-deep',
      {
        start: {},
        moves: Array.from({ length: 102 }, (_, at) => ({ after: at < 2 ? null : at - 1 - (at % 2), move: `${at}` })),
      },
    ],
    ['notes-not-a-tree', { start: {}, moves: [{ after: 0, move: 'e4' }] }],
    [
      'notes-not-a-tree',
      {
        start: {},
        moves: [
          { after: null, move: 'e4' },
          { after: null, move: 'e4' },
        ],
      },
    ],
  ])('refuses with %s', (code, notes) => {
    expect(checkNotes(notes)?.refusal.code).toBe(code);
  });
});

describe('in a file', () => {
  const GAME = '1. e4 e5 {Old} (1... c5 2. Nf3) 2. Nf3 1-0';

  it("go among the file's own, and on from the end of its lines", () => {
    const notes = say(lines('e4, c5, Nf3, d6', 'e4, e5, f4, d5', 'e4, e5, f4, d6', 'e4, e5, Nf3, Nc6'), 'e4, e5', {
      comment: 'New',
      glyphs: [1],
    });
    expect(written('chess', GAME, notes, 'Coach').moves).toBe(
      '1. e4 e5 $1 {Old Coach: New} (1... c5 2. Nf3 d6) 2. Nf3 (2. f4 d5 (2... d6)) (2. Nf3 Nc6) 1-0',
    );
  });

  it('become a variation when the record has been corrected under them', () => {
    const notes = say(NO_NOTES, 'e4, e6, d4', { comment: 'French' });
    expect(written('chess', '1. e4 e5 2. d4 *', notes).moves).toBe('1. e4 e5 (1... e6 2. d4 {French}) 2. d4 *');
  });

  it('are reported where they cannot be played', () => {
    const { stranded } = written('chess', GAME, say(lines('e2e4'), 'e4, Ke2, a3', { comment: 'Lost' }));
    expect(stranded.map(({ move }) => move).sort()).toEqual(['Ke2', 'a3', 'e2e4']);
  });

  it('stay text', () => {
    const { back } = written('chess', GAME, say(NO_NOTES, 'e4', { comment: '} 0-1\n\n[White "X"] [%clk 0:00:01]' }));
    expect(back).toMatchObject({ plies: 3, findings: [] });
    expect(back.annotations![1]).toEqual({ comment: ') 0-1 (White "X"] [ %clk 0:00:01]' });
  });

  it('come back whole from SGF, on rolls, plays and the cube', () => {
    const game = '(;FF[4]GM[6]MI[length:5][game:0][ws:0][bs:0]PW[A]PB[B]RE[W+1];W[31hefe];B[42qusu];W[double];B[drop])';
    const opening = '31, 8/5 6/5';
    let notes = lines(
      '31, 24/23 13/10, 66',
      '31, 24/20',
      '24, 8/4 6/4',
      `${opening}, 66, 24/18(2) 13/7(2)`,
      `${opening}, 42, 8/4 6/4, double, take, 21`,
    );
    notes = say(notes, '', { comment: 'A ] lesson \\ in\ntwo lines' });
    notes = say(notes, '31', { comment: 'Lucky' });
    notes = say(notes, opening, {
      comment: '];B[drop])',
      glyphs: [3],
      arrows: [{ from: 'bar0', to: '20', colour: 'red' }],
    });
    notes = say(notes, '31, 24/20', { glyphs: [6] });
    notes = say(notes, `${opening}, 42, 8/4 6/4, double`, { glyphs: [4] });
    const { sent, back, stranded } = written('backgammon', game, notes);
    expect(stranded).toEqual([]);
    expect(Object.keys(sent)).toEqual(['0', '1', '2', '3', '5', '6']);
    expect(back.annotations).toEqual(sent);
    expect(back.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it('cut an SGF variation at its first illegal play', () => {
    const { back, sent } = written('backgammon', '(;GM[6](;W[31hefe])(;W[42hdfd];B[65ab]))', NO_NOTES);
    expect(sent).toMatchObject({
      1: { variations: [[{ fact: { type: 'opening-rolled' } }, { fact: { type: 'played' } }]] },
    });
    expect(back.plies).toBe(1);
  });

  it('have arrows as lichess writes them, and with a hyphen between numbers', () => {
    const text = 'Look [%csl Rd5] [%cal Ge2e4,B32-28]';
    expect(readComment(text)).toEqual({
      comment: 'Look',
      arrows: [
        { from: 'd5', to: 'd5', colour: 'red' },
        { from: 'e2', to: 'e4', colour: 'green' },
        { from: '32', to: '28', colour: 'blue' },
      ],
    });
    expect(writeComment(readComment(text))).toBe(text);
  });
});
