function scatter(hash: number): number {
  const mixed = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (again ^ (again >>> 16)) >>> 0;
}

/**
 * A hash of 48 bits, never 0. Among the four million positions of 100,000 games, about one search in 70 million meets
 * another position's. Keys are stored, so a change here needs a new version of the projection.
 */
export function keyOf(position: string): number {
  let low = 0x811c9dc5;
  let high = 0x27d4eb2f;
  for (let at = 0; at < position.length; at++) {
    const code = position.charCodeAt(at);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x9e3779b1);
    high ^= high >>> 15;
  }
  return (scatter(high) >>> 16) * 2 ** 32 + scatter(low ^ high) || 1;
}
