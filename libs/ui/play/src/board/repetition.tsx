import type { Match, Replay } from '@scorebook/contracts';
import { buttonClass, FieldGroup, Link, Row } from '@scorebook/ui-kit';
import { replayUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useMoveLabel } from '../moves/use-move-label';
import { useLastEndedGame } from './use-last-ended-game';

interface RepetitionProps {
  match: Match;
  replay: Replay;
  /** Shows the position on this page, in place of following the link. */
  onSelect?: (step: number) => void;
}

/** Links to the positions that made a draw by repetition. */
export function Repetition({ match, replay: { game, games, frames }, onSelect }: RepetitionProps): ReactNode {
  const t = useText('moves');
  const labelOf = useMoveLabel(match.kind);
  const plies = games[game - 1]?.result?.repeated;
  if (!plies) return null;

  return (
    <FieldGroup label={t('repeated', { game, games: match.games })}>
      <Row>
        {plies.map((ply) => {
          const index = ply === 0 ? 0 : frames.findIndex(({ step }) => step?.ply === ply);
          const step = frames[index]?.step;
          return (
            <Link
              key={ply}
              className={buttonClass({ size: 'small' })}
              href={replayUrl(match.id, game, index)}
              onNavigate={(event) => {
                if (onSelect) event.preventDefault();
                onSelect?.(index);
              }}
            >
              {step ? labelOf(step) : t('start')}
            </Link>
          );
        })}
      </Row>
    </FieldGroup>
  );
}

export function LastRepetition({ match }: { match: Match }): ReactNode {
  const { data: replay } = useLastEndedGame(match);
  return replay && <Repetition match={match} replay={replay} />;
}
