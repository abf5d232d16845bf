import { refuser, type Refuse } from '@scorebook/games-core';
import { CHESS_REFUSALS_HU } from './refusals.hu';

const CHESS_REFUSALS = {
  'chess-has-no-options': ['malformed', 'Chess has no options. Leave "{option}" out.'],

  'fen-fields': [
    'rule',
    'That is not a FEN, which gives the pieces, the side to move, castling, en passant and two move counts.',
  ],
  'fen-placement': ['rule', 'A FEN lists eight ranks of eight squares each, with the letters KQRBNP and kqrbnp.'],
  'fen-side': ['rule', 'The side to move in a FEN is "w" or "b".'],
  'fen-castling': [
    'rule',
    'Castling rights in a FEN are "-" or letters of "KQkq". Chess960 may name the rooks’ files.',
  ],
  'fen-en-passant': ['rule', 'The en passant field of a FEN is "-" or the square that a pawn has just passed over.'],
  'fen-counters': ['rule', 'The two move counts at the end of a FEN are whole numbers below 100000.'],
  'one-king-each': ['rule', 'Each side needs exactly one king.'],
  'too-many-chessmen': ['rule', 'A side has at most 16 pieces, and at most 8 of them are pawns.'],
  'pawn-on-end-rank': ['rule', 'No pawn can stand on the first or the eighth rank.'],
  'waiting-side-in-check': ['rule', 'The side that is not to move is in check. Change the side to move or the pieces.'],

  'unreadable-chess-move': ['rule', 'That is not a chess move. Write one such as e4, Nf3, exd5, O-O, e8=Q or g1f3.'],
  'unknown-piece-letter': ['rule', '{letter} is not among this game’s piece letters: {letters}. A pawn has none.'],
  'no-piece-there': ['rule', 'The player to move has no such piece on {from}.'],
  'own-piece-there': ['rule', 'A piece of the same colour stands on {to}.'],
  'cannot-reach': ['rule', 'No such piece can go to {to}: it does not move that way, or its path is blocked.'],
  'pawn-captures-nothing': ['rule', 'A pawn goes diagonally only to capture, and there is nothing to take on {to}.'],
  'en-passant-expired': ['rule', 'A pawn can be taken en passant only right after its step of two squares.'],
  'king-into-check': ['rule', 'The king would be in check on {to}.'],
  'check-not-answered': ['rule', 'The king is in check, and this move leaves it so.'],
  'piece-pinned': ['rule', 'The piece on {from} is pinned: the move would put its own king in check.'],
  'ambiguous-piece': ['rule', 'More than one such piece can go to {to}. Write which: {moves}.'],
  'promotion-needed': ['rule', 'Choose what the pawn becomes on {to}: a queen, rook, bishop or knight, as in {to}=Q.'],
  'promotion-piece': ['rule', 'A pawn becomes a queen, rook, bishop or knight.'],
  'not-a-promotion': ['rule', 'Only a pawn that reaches the last rank is promoted.'],
  'castling-right-lost': ['rule', 'There is no right to castle on that side: the king or the rook has moved.'],
  'castling-blocked': ['rule', 'Castling is not possible while a piece stands on {square}.'],
  'castling-in-check': ['rule', 'The king cannot castle while it is in check.'],
  'castling-through-check': ['rule', 'The king cannot castle across or onto an attacked square.'],
  'null-move-in-check': ['rule', 'A side that is in check cannot pass.'],
} as const;

export const refuse: Refuse<keyof typeof CHESS_REFUSALS> = /* @__PURE__ */ refuser(CHESS_REFUSALS, CHESS_REFUSALS_HU);
