import type { EngineLine, FoundLines } from '@scorebook/contracts';
import { playMoves, type PanelProps } from '@scorebook/study';
import { useMoveLabel } from '@scorebook/ui-play';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './lines.module.css';

type LineListProps = Pick<PanelProps, 'position' | 'play'> & Pick<FoundLines, 'unit' | 'lines'>;

export function LineList({ lines, ...props }: LineListProps): ReactNode {
  const t = useText('lines');
  return (
    <ol className={styles.lines} aria-label={t('label')}>
      {lines.map((line) => (
        <Line key={line.moves[0]} line={line} {...props} />
      ))}
    </ol>
  );
}

/** White's, as players are used to. In English draughts White is the second to move. */
function isWhiteToMove({ kind, text }: PanelProps['position']): boolean {
  return kind === 'chess' ? text.split(' ')[1] === 'w' : text.startsWith('W');
}

function Line({ position, play, unit, line }: Omit<LineListProps, 'lines'> & { line: EngineLine }): ReactNode {
  const t = useText('lines');
  const game = useGameText();
  const labelOf = useMoveLabel(position.kind);
  const { moves, value, winIn, chance } = line;
  const played = playMoves(position, moves);
  const sign = unit === 'equity' || isWhiteToMove(position) ? 1 : -1;

  return (
    <li>
      <strong
        className={styles.value}
        data-ahead={unit === 'equity' ? undefined : sign * value < 0 ? 'black' : 'white'}
      >
        {winIn === undefined ? t(`value.${unit}`, { value: sign * value }) : t('value.win', { moves: sign * winIn })}
      </strong>
      <span className={styles.moves}>
        {(played.ok ? played.value : []).map(({ step, move }, index) => (
          <button key={index} type="button" onClick={() => play(moves.slice(0, index + 1))}>
            {unit !== 'equity' && (index === 0 || step.params['side'] === 0)
              ? labelOf(step)
              : game.move(position.kind, move)}
          </button>
        ))}
      </span>
      {unit === 'equity' && <span className={styles.chance}>{t('wins', { chance })}</span>}
    </li>
  );
}
