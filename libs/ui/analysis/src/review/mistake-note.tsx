import type { FinishedReview, ReviewMistake } from '@scorebook/contracts';
import { Button } from '@scorebook/ui-kit';
import { useMoveLabel } from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { ReviewPanelProps } from './review-panel';
import { SeverityMark } from './severity-mark';
import styles from './review.module.css';

type MistakeNoteProps = Omit<ReviewPanelProps, 'game'> & Pick<FinishedReview, 'measure'> & { mistake: ReviewMistake };

export function MistakeNote({ match, mistake, measure, lines, spot, onSelect }: MistakeNoteProps): ReactNode {
  const t = useText('review');
  const { names } = useMatchText(match);
  const labelOf = useMoveLabel(match.kind);
  const { step, seat, decision, severity, loss, better } = mistake;
  const played = decision === 'move' && lines[0]?.entries[step]?.step;
  const line = lines[0]?.branches[step]?.find((branch) => lines[branch]?.entries[0]?.position === better?.position);
  const shown = spot.line === line;

  return (
    <div className={styles.note}>
      <strong>
        <SeverityMark severity={severity} /> {t(`verdict.${decision}`, { severity: t(`severity.${severity}`) })}
        {played && ` · ${labelOf(played)}`}
      </strong>
      <p>{t(`loss.${measure}`, { name: names[seat], loss })}</p>
      {better?.step && line !== undefined && (
        <Button
          size="small"
          aria-pressed={shown}
          onClick={() => onSelect(shown ? { line: 0, step } : { line, step: 0 })}
        >
          <Eye />
          {t('better', { decision, move: labelOf(better.step) })}
        </Button>
      )}
    </div>
  );
}
