import { draughtsRules } from '@scorebook/draughts';

const OTHER_COLOUR: Readonly<Record<string, string>> = { w: 'b', b: 'w', W: 'B', B: 'W', p: 'q', q: 'p' };

/** The pieces alone, whoever is to move, and alike with the colours or wings exchanged, or in a variant on the same board. */
export function draughtsKey(fen: string, variant: string): string {
  const play = draughtsRules.begin(variant, fen, {});
  if (!play.ok) throw new Error(`A recorded position cannot be set up: ${play.refusal.code}`);
  const { pieces } = draughtsRules.board(play.value);
  const { shape, size, squares } = play.value.position.geometry.layout;
  const far = (line: number): number => size + 1 - line;

  const placed = squares.flatMap(({ name, x, y }) => (pieces[name] ? { x, y, column: pieces[name] } : []));
  const turned = placed.map(({ x, y, column }) => ({
    x: far(x),
    y: far(y),
    column: column.replace(/./g, (letter) => OTHER_COLOUR[letter] ?? letter),
  }));
  const mirrored = [placed, turned].map((each) =>
    each.map(({ x, y, column }) => (shape === 'hexagons' ? { x: y, y: x, column } : { x: far(x), y, column })),
  );
  return [placed, turned, ...mirrored]
    .map((each) =>
      each
        .map(({ x, y, column }) => `${x},${y}${column}`)
        .sort()
        .join(' '),
    )
    .reduce((least, key) => (key < least ? key : least));
}
