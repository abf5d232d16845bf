import { BAR, sideWith } from '../checkers/board';
import type { Board, Checkers } from '../model';

/** A side written as `bar:1 13:2 6:5`, in its own numbering. */
function side(text: string): Checkers {
  const counts = new Map(
    text.split(' ').map((entry) => {
      const [point, count] = entry.split(':');
      return [point === 'bar' ? BAR : Number(point), Number(count)];
    }),
  );
  return sideWith((point) => counts.get(point) ?? 0);
}

export function boardWith(first: string, second: string): Board {
  return [side(first), side(second)];
}
