const NEARBY = 4;
const ALL_UP_TO = 60;

export function inPages<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );
}

/** The pages that one of them links to, from 1. If each linked to all, a long list would cost its length squared. */
export function pagesNear(current: number, count: number): number[] {
  if (count <= ALL_UP_TO) return Array.from({ length: count }, (_, index) => index + 1);
  const steps = [...Array.from({ length: NEARBY }, (_, index) => index + 1), 10, 100];
  const wanted = [1, current, count, ...steps.flatMap((step) => [current - step, current + step])];
  return [...new Set(wanted)].filter((page) => page >= 1 && page <= count).sort((a, b) => a - b);
}
