import type { ChessMove } from '@scorebook/chess';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { centreOf, CELL, type Grid } from '../grid/grid';
import { Figurine } from './look';
import { pieceOf, squareOf } from './placement';
import styles from './promotion-chooser.module.css';

const ROLES = ['q', 'n', 'r', 'b'] as const;

interface PromotionChooserProps {
  readonly grid: Grid;
  readonly square: string;
  onChoose(role: ChessMove['promotion']): void;
  onCancel(): void;
}

/** The choices run from the promotion square down its file, so that a queen takes a second tap on the same spot. */
export function PromotionChooser({ grid, square, onChoose, onCancel }: PromotionChooserProps): ReactNode {
  const t = useTranslations('chess.promotion');
  const choices = useRef<HTMLDivElement>(null);
  const { x, y } = centreOf(grid, square);
  const colour = squareOf(square).y === 8 ? 'white' : 'black';

  useEffect(() => {
    const opener = document.activeElement;
    choices.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      className={styles.veil}
      data-repeatable
      onClick={(event) => event.target === event.currentTarget && onCancel()}
      onKeyDown={(event) => event.key === 'Escape' && onCancel()}
    >
      <div
        ref={choices}
        className={styles.choices}
        role="dialog"
        aria-label={t('label')}
        data-from={y < grid.height / 2 ? 'top' : 'bottom'}
        style={{ left: `${(100 * (x - CELL / 2)) / grid.width}%` }}
      >
        {ROLES.map((role) => (
          <button key={role} type="button" aria-label={t(role)} title={t(role)} onClick={() => onChoose(role)}>
            <Figurine piece={pieceOf(colour, role)} />
          </button>
        ))}
        <button type="button" aria-label={t('cancel')} title={t('cancel')} onClick={onCancel}>
          <X />
        </button>
      </div>
    </div>
  );
}
