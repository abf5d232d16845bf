import type { Colour, RoundEntry, Scoring } from '../../crosstable';
import { teamMatchResult } from '../../team-scores';
import type { TrfBoard, TrfMatch } from '../model';

/** A match as one of its teams has it in the table. `scoring` is that of one board. */
export function entryOfMatch({ teams, boards, forfeitedBy }: TrfMatch, side: 0 | 1, scoring: Scoring): RoundEntry {
  const opponent = teams[side === 0 ? 1 : 0];
  const colour: Colour = (boards[0]?.firstIsWhite ?? true) === (side === 0) ? 'white' : 'black';
  if (forfeitedBy)
    return { type: 'forfeit', opponent, colour, outcome: forfeitedBy.includes(teams[side]) ? 'loss' : 'win' };
  if (boards.some(({ outcomes }) => !outcomes)) return { type: 'game', opponent, colour, outcome: null };

  const worth = ({ outcomes, played }: TrfBoard, seat: 0 | 1): number => {
    const outcome = outcomes?.[seat] ?? 'loss';
    return outcome === 'loss' && !played ? 0 : scoring[outcome];
  };
  const { type, winner } = teamMatchResult(
    boards.map((board) => ({ points: [worth(board, 0), worth(board, 1)], played: board.played })),
  );
  const own = { opponent, colour, boards: boards.map((board) => worth(board, side)) };
  if (type !== 'played') return { ...own, type: 'forfeit', outcome: winner === side ? 'win' : 'loss' };
  return { ...own, type: 'game', outcome: winner === null ? 'draw' : winner === side ? 'win' : 'loss' };
}
