export const QUICK_MATE = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#';

/** The moves are a matter of record; the notes were written for this demo. */
export const ANNOTATED_GAME = `[Event "Paris Opera"]
[Site "Paris"]
[Date "1858.??.??"]
[White "Paul Morphy"]
[Black "Duke of Brunswick and Count Isouard"]
[Result "1-0"]

{Every White move brings a piece out or makes a threat.} 1. e4 e5 2. Nf3 d6 3. d4 Bg4?! (3... exd4 4. Nxd4 Nf6
{is the usual way.}) 4. dxe5 Bxf3 (4... dxe5 5. Qxd8+ Kxd8 6. Nxe5 {wins a pawn.}) 5. Qxf3 dxe5 6. Bc4 Nf6?
7. Qb3 {Two targets: b7 and f7.} Qe7 8. Nc3 (8. Qxb7 Qb4+ {lets Black exchange queens.}) 8... c6 9. Bg5 b5?
10. Nxb5! cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7! Rxd7 14. Rd1 {The last piece joins in.} Qe6 15. Bxd7+ Nxd7
16. Qb8+!! Nxb8 17. Rd8# 1-0
`;
