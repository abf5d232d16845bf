import { classNames, IconButton, Muted, Segmented, Stack } from '@scorebook/ui-kit';
import { Eraser, Hand } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import palette from '../shared/palette.module.css';
import { CELL, type Colour, type Pieces } from './grid';
import { GridBoard } from './grid-board';
import type { Look } from './look';
import { STILL } from './motion';
import styles from './position-grid.module.css';

export interface Arrangement {
  readonly pieces: Pieces;
  readonly turn: Colour;
}

interface PositionGridProps {
  readonly label: string;
  readonly look: Look;
  /** The pieces that can be put on the board. */
  readonly box: readonly string[];
  /** A piece that is put on another makes a column. */
  readonly stacks?: boolean;
  readonly value: Arrangement;
  onChange(value: Arrangement): void;
  nameOf(piece: string): string;
}

const MOVE = 'move';
const REMOVE = 'remove';

function without(pieces: Pieces, square: string): Pieces {
  return Object.fromEntries(Object.entries(pieces).filter(([name]) => name !== square));
}

/** Moves, adds and removes pieces with no regard for the rules. */
export function PositionGrid({ label, look, box, stacks, value, onChange, nameOf }: PositionGridProps): ReactNode {
  const t = useTranslations('boards.editor');
  const [tool, setTool] = useState(MOVE);
  const [held, setHeld] = useState<string | null>(null);
  const { pieces, turn } = value;
  const { Piece } = look;

  function tap(square: string): void {
    const [there, lifted] = [pieces[square], held && pieces[held]];
    const put = (next: Pieces): void => onChange({ turn, pieces: next });
    setHeld(tool === MOVE && !lifted && there ? square : null);
    if (held && lifted) put({ ...without(pieces, held), [square]: lifted });
    else if (tool === REMOVE || (tool === there && !stacks)) put(without(pieces, square));
    else if (tool !== MOVE) put({ ...pieces, [square]: stacks ? tool + (there ?? '') : tool });
  }

  const button = (name: string, title: string, icon: ReactNode): ReactNode => (
    <IconButton
      key={name}
      className={styles.tool}
      label={title}
      aria-pressed={tool === name}
      onClick={() => {
        setTool(name);
        setHeld(null);
      }}
    >
      {icon}
    </IconButton>
  );

  return (
    <Stack gap="s">
      <Muted>{t(tool === MOVE ? 'moveHint' : tool === REMOVE ? 'removeHint' : stacks ? 'stackHint' : 'putHint')}</Muted>
      <div className={classNames(palette.palette, styles.editor)}>
        <div className={styles.board} data-repeatable>
          <GridBoard
            playing
            label={label}
            look={look}
            pieces={pieces}
            motion={STILL}
            marks={{ selected: held ? [held] : [] }}
            input={null}
            describe={(square) => `${square}, ${pieces[square] ? nameOf(pieces[square]) : t('empty')}`}
            onTap={tap}
          />
        </div>
        <div className={styles.tools} role="group" aria-label={t('tools')}>
          {box.map((piece) =>
            button(
              piece,
              nameOf(piece),
              <svg viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`} data-piece aria-hidden>
                <Piece piece={piece} />
              </svg>,
            ),
          )}
          {button(MOVE, t('move'), <Hand />)}
          {button(REMOVE, t('remove'), <Eraser />)}
        </div>
      </div>
      <Segmented
        label={t('turn')}
        value={turn}
        options={(['white', 'black'] as const).map((colour) => ({ value: colour, label: t('toMove', { colour }) }))}
        onChange={(next) => onChange({ pieces, turn: next })}
      />
    </Stack>
  );
}
