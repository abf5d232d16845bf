/**
 * Reads "10, 8, 6", "10 8 6" or "10; 7,5; 5", and gives the part that is no number if there is one. A comma between
 * digits is a decimal one only where something else separates the numbers.
 */
export function readPoints(typed: string): { points: number[] } | { unreadable: string } {
  const text = typed.trim().replace(/[,;.]+$/, '');
  const parts = text.split(/[;\s]/.test(text) ? /,?[;\s]+,?/ : ',').filter(Boolean);
  const unreadable = parts.length === 0 ? typed : parts.find((part) => !/^\d{1,5}([.,]\d{1,2})?$/.test(part));
  return unreadable === undefined ? { points: parts.map((part) => Number(part.replace(',', '.'))) } : { unreadable };
}
