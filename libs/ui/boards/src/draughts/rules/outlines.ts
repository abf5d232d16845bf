import type { DraughtsVariant } from '@scorebook/draughts';

/** The paragraphs of the rules catalogue that describe a variant. */
interface Outline {
  readonly interpreted?: true;
  readonly moving: readonly string[];
  readonly capturing: readonly string[];
  readonly draws: readonly string[];
}

const DIAGONAL_FLYING = ['stepDiagonal', 'flyingKing'];
const CZECH: Outline = {
  interpreted: true,
  moving: DIAGONAL_FLYING,
  capturing: ['forwardOnly', 'flyingCapture', 'kingFirst', 'leaveAtEnd', 'crowningEnds'],
  draws: ['clubCount'],
};
const INTERNATIONAL: Outline = {
  moving: DIAGONAL_FLYING,
  capturing: ['backwardToo', 'flyingCapture', 'mostPieces', 'leaveAtEnd', 'passesFarRow'],
  draws: ['internationalCounts'],
};

export const OUTLINES: Readonly<Record<DraughtsVariant, Outline>> = {
  english: {
    moving: ['stepDiagonal', 'shortKing', 'ballot'],
    capturing: ['forwardOnly', 'freeChoice', 'crowningEnds'],
    draws: ['englishCount'],
  },
  parachute: { ...CZECH, capturing: ['parachutist', ...CZECH.capturing] },
  turkish: {
    interpreted: true,
    moving: ['stepStraight', 'straightKing'],
    capturing: ['straightCapture', 'mostPieces', 'leaveAtOnce', 'passesFarRow'],
    draws: ['oneEach', 'clubCount'],
  },
  czech: CZECH,
  bashni: {
    interpreted: true,
    moving: [...DIAGONAL_FLYING, 'columns'],
    capturing: ['prisoners', 'backwardToo', 'flyingCapture', 'freeChoice', 'jumpAgain', 'crownsOnTheWay'],
    draws: ['clubCount'],
  },
  hexdame: {
    interpreted: true,
    moving: ['stepHexagonal', 'hexagonalKing'],
    capturing: ['hexagonalCapture', 'flyingCapture', 'mostPieces', 'leaveAtEnd', 'passesFarRow'],
    draws: ['clubCount'],
  },
  international: INTERNATIONAL,
  russian: {
    moving: DIAGONAL_FLYING,
    capturing: ['backwardToo', 'flyingCapture', 'freeChoice', 'leaveAtEnd', 'crownsOnTheWay'],
    draws: ['smallBoardCounts'],
  },
  brazilian: { ...INTERNATIONAL, draws: ['smallBoardCounts'] },
  lasca: {
    moving: ['stepDiagonal', 'shortKing', 'columns'],
    capturing: ['prisoners', 'forwardOnly', 'freeChoice', 'jumpOnce', 'crowningEnds'],
    draws: ['clubCount'],
  },
};
