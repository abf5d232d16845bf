import { BLACK, DRAUGHTS_VARIANTS, opponent, WHITE, type Position } from '@scorebook/draughts';
import { randomGame, seeded, setUp } from '../testing/games';
import { learnPatterns } from '../training/learn-patterns';
import { evaluatorOf } from './evaluators';

const evaluate = (position: Position) => evaluatorOf(position.geometry).evaluate(position);
const OTHER: Record<string, string> = { w: 'b', b: 'w', W: 'B', B: 'W' };

function turned({ geometry, turn, tops, under }: Position): Position {
  return {
    geometry,
    turn: opponent(turn),
    tops: tops.map((piece) => piece && piece ^ (WHITE | BLACK)).reverse(),
    under: under.map((column) => column.replace(/./g, (letter) => OTHER[letter]!)).reverse(),
  };
}

it.each(DRAUGHTS_VARIANTS)('favours neither colour in %s', (variant) => {
  const positions = randomGame(variant, 3).map(({ position }) => position);
  expect(positions.map((position) => evaluate(turned(position)))).toEqual(positions.map(evaluate));
});

it.each([
  ['a man more', 'russian', 'W:Wa1,c1:Bh8', 'W:Wa1:Bh8'],
  ['a king over a man', 'english', 'W:WK22:B4', 'W:W22:B4'],
  ['a king near its prey', 'english', 'W:WK10,K11:BK1', 'W:WK22,K23:BK1'],
  ['its own man beneath over a prisoner', 'bashni', 'W:Wc3(w):Bh8', 'W:Wc3(b):Bh8'],
  ['two men against one over two kings against one', 'international', 'W:W31,32:B1', 'W:WK31,K32:BK1'],
])('prefers %s', (_, variant, better, worse) => {
  expect(evaluate(setUp(variant, better).position)).toBeGreaterThan(evaluate(setUp(variant, worse).position));
});

it('learns the same patterns from the same course', () => {
  const learn = () => learnPatterns({ variant: 'english', games: 12, depth: 1, dice: seeded(1) });
  const weights = learn();
  expect(weights.some((weight) => weight !== 0)).toBe(true);
  expect(learn()).toEqual(weights);
});
