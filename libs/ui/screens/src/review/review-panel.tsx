import type { Frame, Match } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import { useReview } from '../api/reviews';
import type { Line, Spot } from '../board/lines';
import { Loaded } from '../parts/loaded';
import { ReviewReport } from './review-report';
import { ReviewStatus } from './review-status';

export interface ReviewPanelProps {
  match: Match;
  game: number;
  /** Of the frames that `withReview` gave. */
  lines: readonly Line<Frame>[];
  spot: Spot;
  onSelect: (spot: Spot) => void;
}

export function ReviewPanel({ game, ...props }: ReviewPanelProps): ReactNode {
  const { match } = props;
  const query = useReview(match, game);
  if (!match.result) return <ReviewStatus match={match} review={{ status: 'in-play' }} />;
  return (
    <Loaded query={query}>
      {(review) =>
        review.status === 'done' ? (
          <ReviewReport {...props} review={review} />
        ) : (
          <ReviewStatus match={match} review={review} />
        )
      }
    </Loaded>
  );
}
