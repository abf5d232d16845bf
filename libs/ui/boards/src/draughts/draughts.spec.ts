import { draughts, DRAUGHTS_VARIANTS, variantOf, type DraughtsView, type Pieces } from '@scorebook/draughts';
import { speaker, viewAfter } from '../series/testing/views';
import { BLACK_STARTS, optionsOf, tidied, VARIANTS } from './choice';
import en from './messages/en.json';
import { colourOf, rankOf } from './pieces';
import { choicesAfter } from './routes';
import rules from './rules/en.json';
import { EXAMPLES } from './rules/examples';
import { OUTLINES } from './rules/outlines';
import { motionBetween, sceneOf } from './scene';
import { announcementOf, drawCountOf } from './wording';

const say = speaker(en.status);
const from = (variant: string, position: string, ...moves: string[]): DraughtsView =>
  viewAfter(draughts, { variant, position }, ...moves);

function fenOf(pieces: Pieces): string {
  const list = (colour: string): string[] =>
    Object.entries(pieces)
      .filter(([, column]) => colourOf(column) === colour)
      .map(([square, column]) => {
        const prefix = { man: '', king: 'K', parachutist: 'P' }[rankOf(column)];
        return `${prefix}${square}${column.length > 1 ? `(${column.slice(1)})` : ''}`;
      });
  return `W:W${list('white')}:B${list('black')}`;
}

describe.each(DRAUGHTS_VARIANTS)('%s', (variant) => {
  it('has a diagram whose move the rules allow', () => {
    const { pieces, path, taken, after } = EXAMPLES[variant];
    const move = from(variant, fenOf(pieces)).moves.find(({ routes }) =>
      routes.some((route) => `${route.path}` === `${path}`),
    );
    expect(move?.routes).toContainEqual({ path, taken });
    expect(move?.after).toEqual(after);
  });

  it('has every paragraph of its rules page', () => {
    const { moving, capturing, draws } = OUTLINES[variant];
    expect(Object.keys(rules.text)).toEqual(expect.arrayContaining([...moving, ...capturing, ...draws]));
    expect([rules.text.intro, rules.captions.before, rules.captions.after].filter((texts) => !texts[variant])).toEqual(
      [],
    );
  });

  it('offers just the options that the rules accept', () => {
    const accepted = Object.entries({ ballot: true, drawMoves: 25 })
      .filter(([name, value]) => draughts.settings({ variant, options: { [name]: value } }).ok)
      .map(([name]) => name);
    expect(optionsOf({ kind: 'draughts', variant })).toEqual(accepted);
  });
});

describe('the settings', () => {
  it('list the variants of the rules', () => {
    expect(VARIANTS).toEqual(DRAUGHTS_VARIANTS);
  });

  it('drop a ballot along with English or its ordinary start', () => {
    const balloted = { kind: 'draughts', options: { ballot: true } };
    expect(tidied(balloted)).toEqual(balloted);
    expect(tidied({ ...balloted, variant: 'czech' }).options).toBeUndefined();
    expect(tidied({ ...balloted, position: '' }).options).toBeUndefined();
  });
});

describe('a capture of several jumps', () => {
  const FEN = 'W:W18:B15,7,6';
  const start = from('english', FEN);
  const end = from('english', FEN, '18x2');
  const nothing = { path: [], taken: [] };

  it('is entered by its next landing or by its end', () => {
    const { steps, finishes } = choicesAfter(start.moves, ['18']);
    expect([[...steps], [...finishes.keys()]]).toEqual([[['11', null]], ['2']]);
    expect(choicesAfter(start.moves, ['18', '11']).taken).toEqual(['15']);
    expect(choicesAfter(start.moves, ['18', '11']).steps.get('2')?.move).toBe(start.moves[0]);
  });

  it('needs its route when different captures share both ends', () => {
    const { finishes, ambiguous } = choicesAfter(from('international', 'W:WK47:B14,19,29,31,42').moves, ['47']);
    expect([finishes.has('36'), ambiguous.has('36')]).toEqual([false, true]);
  });

  it('is animated in full, from where its entry stood, and backwards', () => {
    const [before, after] = [sceneOf(start.board, nothing), sceneOf(end.board, nothing)];
    const halfway = sceneOf(start.board, { path: ['18', '11'], taken: ['15'] });
    expect(motionBetween(before, after)).toEqual({
      travellers: [{ piece: 'w', path: ['18', '11', '2'] }],
      leavers: [
        { piece: 'b', square: '15', hop: 0 },
        { piece: 'b', square: '7', hop: 1 },
      ],
    });
    expect(motionBetween(halfway, after).travellers[0]?.path).toEqual(['11', '2']);
    expect(motionBetween(halfway, before).travellers[0]?.path).toEqual(['11', '18']);
    expect(motionBetween(after, before).travellers[0]?.path).toEqual(['2', '11', '18']);
  });

  it('is announced with its victims and its crowning', () => {
    expect(say(announcementOf(end.board, start.board.pieces))).toBe('White man from 18 to 2, takes 15, 7, crowned');
  });
});

it('tells a draw count once it matters', () => {
  expect(drawCountOf({ rule: 'no-progress', plies: 4, limit: 80 })).toBeNull();
  expect(say(drawCountOf({ rule: 'no-progress', plies: 71, limit: 80 }))).toMatch(/^Draw in 5 moves/);
  expect(say(drawCountOf({ rule: 'endgame', plies: 0, limit: 10 }))).toBe('This ending is drawn in 5 moves');
});

test('the screens know the variants in which Black starts', () => {
  expect(BLACK_STARTS).toEqual(DRAUGHTS_VARIANTS.filter((id) => variantOf(id).firstColour === 'black'));
});
