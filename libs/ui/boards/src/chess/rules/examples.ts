export interface Example {
  readonly variant: 'standard' | 'chess960';
  readonly fen: string;
  /** A move to show as an arrow, and how it is written. */
  readonly move?: { readonly from: string; readonly to: string; readonly written: string };
  /** A piece, and every square that it can go to. */
  readonly reach?: { readonly from: string; readonly to: readonly string[] };
}

export const EXAMPLES = {
  start: { variant: 'standard', fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' },
  knight: {
    variant: 'standard',
    fen: '6k1/8/2p5/3p4/3NP3/2PP4/8/6K1 w - - 0 1',
    reach: { from: 'd4', to: ['b3', 'b5', 'c2', 'c6', 'e2', 'e6', 'f3', 'f5'] },
  },
  pawn: {
    variant: 'standard',
    fen: '6k1/8/8/8/8/2n5/3P4/6K1 w - - 0 1',
    reach: { from: 'd2', to: ['c3', 'd3', 'd4'] },
  },
  castling: {
    variant: 'standard',
    fen: 'r3k2r/ppp2ppp/8/8/8/8/PPP2PPP/R3K2R w KQkq - 0 1',
    move: { from: 'e1', to: 'g1', written: 'O-O' },
  },
  enPassant: {
    variant: 'standard',
    fen: '6k1/8/8/3pP3/8/8/8/6K1 w - d6 0 2',
    move: { from: 'e5', to: 'd6', written: 'exd6' },
  },
  mate: {
    variant: 'standard',
    fen: '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1',
    move: { from: 'd1', to: 'd8', written: 'Rd8#' },
  },
  shuffled: { variant: 'chess960', fen: 'nrkbbqrn/pppppppp/8/8/8/8/PPPPPPPP/NRKBBQRN w GBgb - 0 1' },
  shuffledCastling: {
    variant: 'chess960',
    fen: '1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w GBgb - 0 1',
    move: { from: 'c1', to: 'g1', written: 'O-O' },
  },
} as const satisfies Record<string, Example>;
