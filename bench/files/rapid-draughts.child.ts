import { importPeer } from '../harness/peers';

/** The peer's bitboard engine, which is much faster than the game that wraps it. */
interface Engine {
  readonly moves: readonly unknown[];
  clone(): Engine;
  move(move: unknown): void;
}

/** Like ours, it counts the last ply's moves without playing them. */
function perft(engine: Engine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let nodes = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    nodes += perft(next, depth - 1);
  }
  return nodes;
}

const [folder = '', depth] = process.argv.slice(2);
const peer = await importPeer<{ EnglishDraughts: { setup(): { engine: Engine } } }>(folder, 'rapid-draughts/english');
console.log(perft(peer.EnglishDraughts.setup().engine, Number(depth)));
