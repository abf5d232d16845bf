/** The places of the two knights among the five squares that the bishops and the queen leave. */
const KNIGHT_PAIRS = ['01', '02', '03', '04', '12', '13', '14', '23', '24', '34'];

/** Black's first rank in the Chess960 start of this number, from 0 to 959. */
export function scharnaglRank(number: number): string {
  const knights = KNIGHT_PAIRS[Math.floor(number / 96)] ?? '';
  const rank = ['r', 'k', 'r'];
  for (const place of knights) rank.splice(Number(place), 0, 'n');
  rank.splice(Math.floor(number / 16) % 6, 0, 'q');
  const bishops = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2].sort();
  for (const file of bishops) rank.splice(file, 0, 'b');
  return rank.join('');
}
