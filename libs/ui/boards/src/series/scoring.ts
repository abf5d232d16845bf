export const SERIES_LENGTHS: readonly number[] = [1, 2, 4, 6];

export function formatScore(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}
