export const SCHOLARS_MATE = Buffer.from(
  '[White "Anna Kovács"]\n[Black "Bea Lund"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n',
);

/** Shallow searches that give way to nobody, since other tests are running. */
export const QUICK_ENGINES = {
  SCOREBOOK_STOCKFISH_DEPTH: '8',
  SCOREBOOK_GNUBG_DEPTH: '0',
  SCOREBOOK_DRAUGHTS_NODES: '5000',
  SCOREBOOK_REVIEW_NICENESS: '0',
};

export const MAN_GIVEN_AWAY = Buffer.from(
  '[White "Fanni Tóth"]\n[Black "Gergő Vass"]\n[GameType "25"]\n[Result "0-1"]\n[FEN "W:Wa1,c3,g1:Be5,b8,h8"]\n\n1. c3-d4 e5:c3 2. g1-f2 h8-g7 0-1\n',
);
