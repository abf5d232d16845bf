import { classNames } from '@scorebook/ui-kit';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './move-list.module.css';

interface StepButtonProps {
  current: boolean;
  flagged: boolean;
  className?: string;
  /** Absent on a live board, where the list is only read. */
  onSelect?: () => void;
  children: ReactNode;
}

export function StepButton({ current, flagged, className, onSelect, children }: StepButtonProps): ReactNode {
  const Tag = onSelect ? 'button' : 'span';
  return (
    <Tag
      className={classNames(styles.entry, className)}
      aria-current={current ? 'step' : undefined}
      data-flagged={flagged || undefined}
      // The arrow keys walk the game, so Tab need not stop at every move.
      tabIndex={onSelect && (current ? 0 : -1)}
      onClick={onSelect}
    >
      {flagged && <Flag />}
      {children}
    </Tag>
  );
}

function Flag(): ReactNode {
  return <TriangleAlert role="img" aria-label={useText('match')('flagged')} />;
}
