import type { TeamMatch, Tournament } from '@scorebook/contracts';
import { useEntrants, usePointsText } from '@scorebook/ui-fixtures';
import { useText } from './messages';

type Board = TeamMatch['boards'][number];

/** Each is in the order of the teams. */
export interface BoardText {
  name(player: string | null): string;
  score(points: readonly [number, number]): string;
  /** What counts for the match. */
  counted(board: Board): string | null;
  /** What was played, where an award has taken its place. */
  overruled(board: Board): string | null;
}

export function useBoardText(tournament: Tournament): BoardText {
  const t = useText('teams');
  const fixtures = useText('fixtures');
  const points = usePointsText();
  const entrants = useEntrants(tournament);
  const score: BoardText['score'] = ([first, second]) =>
    fixtures('score', { first: points(first), second: points(second) });
  const sign = (scored: number): string => fixtures(scored > 0 ? 'forfeitWin' : 'forfeitLoss');
  const own = ({ played }: Board): string | null =>
    played &&
    (played.forfeit
      ? fixtures('forfeit', { first: sign(played.points[0]), second: sign(played.points[1]) })
      : score(played.points));
  return {
    name: (player) => (player === null ? t('emptyBoard') : entrants.name(player)),
    score,
    counted: (board) => (board.awarded && board.points ? score(board.points) : own(board)),
    overruled: (board) => (board.awarded ? own(board) : null),
  };
}
