import type { ReactNode } from 'react';
import { Diagram } from '../grid/diagram';
import type { BoardCatalogue, RulesProps } from '../shared/game-ui';
import { RulesPage, type Section } from '../shared/rules/rules-page';
import { chessLook } from './look';
import { piecesOf } from './placement';
import { EXAMPLES, type Example } from './rules/examples';

const catalogue: BoardCatalogue = async (language) => (await import(`./rules/${language}.json`)).default;

const LOOK = chessLook(false);

function figures(...captions: (keyof typeof EXAMPLES)[]): Section['figures'] {
  return captions.map((caption) => {
    const { fen, move, reach }: Example = EXAMPLES[caption];
    const pieces = piecesOf(fen.slice(0, fen.indexOf(' ')));
    const marks = reach && {
      selected: [reach.from],
      target: reach.to.filter((square) => !pieces[square]),
      occupiedTarget: reach.to.filter((square) => pieces[square]),
    };
    return {
      caption,
      drawing: <Diagram look={LOOK} pieces={pieces} marks={marks} path={move && [move.from, move.to]} />,
    };
  });
}

const MOVES: Section = { title: 'moves', text: ['lines', 'knight', 'pawn'], figures: figures('knight', 'pawn') };
const ENDINGS: readonly Section[] = [
  { title: 'winning', text: ['mate', 'flag'], figures: figures('mate') },
  { title: 'draws', text: ['automatic', 'claims'] },
  { title: 'playing', text: ['entering', 'premoves', 'credit'] },
];

const STANDARD: readonly Section[] = [
  { title: 'start', text: ['aim'], figures: figures('start') },
  MOVES,
  { title: 'special', text: ['castling', 'enPassant', 'promotion'], figures: figures('castling', 'enPassant') },
  ...ENDINGS,
];

const CHESS960: readonly Section[] = [
  { title: 'start', text: ['shuffled', 'lot'], figures: figures('shuffled') },
  { title: 'castling', text: ['shuffledCastling', 'kingOntoRook'], figures: figures('shuffledCastling') },
  { ...MOVES, text: [...MOVES.text, 'enPassant', 'promotion'] },
  ...ENDINGS,
];

export function Rules({ variant }: RulesProps): ReactNode {
  return <RulesPage catalogue={catalogue} sections={variant === 'chess960' ? CHESS960 : STANDARD} />;
}
