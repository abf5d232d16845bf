import type { Frame, Review } from '@scorebook/contracts';
import type { Entry } from '@scorebook/ui-play';
import { createElement } from 'react';
import { SeverityMark } from './severity-mark';

export interface ReviewedFrame extends Omit<Frame, 'variations'>, Pick<Entry, 'badge'> {
  variations?: ReviewedFrame[][];
}

/** Marks the mistakes, and gives each the line of its better move as a variation, unless the record has that move. */
export function withReview(frames: readonly Frame[], review: Review | undefined): ReviewedFrame[] {
  const mistakes = new Map(review?.status === 'done' ? review.mistakes.map((each) => [each.step, each]) : []);
  return frames.map((frame, step) => {
    const mistake = mistakes.get(step);
    if (!mistake) return frame;
    const { better, line, severity, decision } = mistake;
    const { variations = [] } = frame;
    const isNew = better && !variations.some(([first]) => first?.position === better.position);
    return {
      ...frame,
      badge: createElement(SeverityMark, { key: step, severity, decision }),
      variations: isNew ? [...variations, [better, ...line]] : variations,
    };
  });
}
