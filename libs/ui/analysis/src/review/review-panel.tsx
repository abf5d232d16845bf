import type { Match, ReviewSource } from '@scorebook/contracts';
import { Segmented, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import type { Line, Spot } from '@scorebook/ui-play';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useReview } from './api';
import { ReviewReport } from './review-report';
import { ReviewStatus } from './review-status';

export interface ReviewPanelProps {
  match: Match;
  game: number;
  /** Of the frames that `withReview` gave. */
  lines: readonly Line[];
  spot: Spot;
  onSelect: (spot: Spot) => void;
}

interface SourceProps {
  /** Until the reader chooses, the server does. */
  source: ReviewSource | undefined;
  onSource: (source: ReviewSource) => void;
}

export function ReviewPanel({ game, source, onSource, ...props }: ReviewPanelProps & SourceProps): ReactNode {
  const t = useText('review');
  const { match } = props;
  const query = useReview(match, game, source);
  // The choice stays on the page, with the keyboard's focus, while the other review loads.
  const usual = useReview(match, game).data;
  if (!match.result) return <ReviewStatus match={match} review={{ status: 'in-play' }} />;
  return (
    <Stack gap="s">
      {usual?.stored && usual.status !== 'withheld' && (
        <Segmented
          label={t('source.label')}
          value={source ?? (usual.status === 'done' ? usual.source : 'engine')}
          options={[
            { value: 'file', label: usual.stored },
            { value: 'engine', label: t('source.engine') },
          ]}
          onChange={onSource}
        />
      )}
      <Loaded query={query}>
        {(review) =>
          review.status === 'done' ? (
            <ReviewReport {...props} review={review} />
          ) : (
            <ReviewStatus match={match} review={review} />
          )
        }
      </Loaded>
    </Stack>
  );
}
