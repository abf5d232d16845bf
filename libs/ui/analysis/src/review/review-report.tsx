import type { FinishedReview, ReviewEvaluation } from '@scorebook/contracts';
import { RetryLinks } from '@scorebook/ui-engines';
import { Button, Muted, Notice, Pair, Stack } from '@scorebook/ui-kit';
import { stepInGame } from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { EvaluationGraph } from './evaluation-graph';
import { FiguresTable } from './figures-table';
import { MistakeNote } from './mistake-note';
import type { ReviewPanelProps } from './review-panel';
import styles from './review.module.css';

type ReviewReportProps = Omit<ReviewPanelProps, 'game'> & { review: FinishedReview };

export function ReviewReport({ match, review, lines, spot, onSelect }: ReviewReportProps): ReactNode {
  const t = useText('review');
  const { names } = useMatchText(match);
  const { evaluations, mistakes, engine } = review;
  const step = stepInGame(lines, spot);
  const jump = (to: number): void => onSelect({ line: 0, step: to });

  function worded({ chance, pawns, mate }: ReviewEvaluation): string {
    const name = names[chance < 0.5 ? 1 : 0];
    const isDraughts = match.kind === 'draughts';
    if (mate !== undefined) return t(isDraughts ? 'evaluation.win' : 'evaluation.mate', { name, moves: mate });
    if (pawns === undefined) return t('evaluation.chance', { name, chance: Math.max(chance, 1 - chance) });
    if (Math.abs(pawns) < 0.05) return t('evaluation.level');
    return t(isDraughts ? 'evaluation.men' : 'evaluation.pawns', { name, pawns: Math.abs(pawns) });
  }

  const evaluation = evaluations.findLast((each) => each.step <= step);
  const standing = evaluation ? worded(evaluation) : t('evaluation.start');
  // A roll is listed together with its play, and so is the double that should have come before it.
  const here = mistakes.filter(
    (each) => each.step === step || (each.decision === 'no-double' && each.step === step - 1),
  );
  const previous = mistakes.findLast((each) => each.step < step);
  const next = mistakes.find((each) => each.step > step);

  const { name, version = '', depth = 0, level = 'none' } = engine;
  const isStored = review.source === 'file';
  const hasChances = !isStored || evaluations.length > 0;

  return (
    <Stack gap="s">
      {hasChances && <EvaluationGraph {...{ review, names, step, standing }} onJump={jump} />}
      {mistakes.length > 0 && (
        <Pair>
          <Button
            size="small"
            className={styles.jump}
            data-repeatable
            aria-disabled={!previous}
            onClick={() => previous && jump(previous.step)}
          >
            <ChevronLeft />
            {t('previous')}
          </Button>
          <Button
            size="small"
            className={styles.jump}
            data-repeatable
            aria-disabled={!next}
            onClick={() => next && jump(next.step)}
          >
            {t('next')}
            <ChevronRight />
          </Button>
        </Pair>
      )}
      <div className={styles.verdict} aria-live="polite">
        {here.map((mistake) => (
          <MistakeNote key={mistake.step} {...{ match, mistake, lines, spot, onSelect }} measure={review.measure} />
        ))}
        {spot.line === 0 && hasChances && <p>{standing}</p>}
        {mistakes.length === 0 && !review.hidesOpening && (
          <p>{t(!review.analysed ? 'stored.none' : isStored ? 'stored.flawless' : 'flawless')}</p>
        )}
      </div>
      {engine.unproven && <Notice>{t('unproven')}</Notice>}
      <RetryLinks match={match} review={review} />
      {review.hidesOpening && <Muted>{t('withheld.opening')}</Muted>}
      {!review.legal && !isStored && <Muted>{t('partial')}</Muted>}
      <FiguresTable names={names} figures={review.figures} games={match.games} />
      <Muted>{isStored ? t('stored.by', { name, level }) : t('engine', { name, version, depth })}</Muted>
    </Stack>
  );
}
