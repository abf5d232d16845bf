import type { ExploredMove, ExploredPosition } from '@scorebook/contracts';
import { playMoves, type GamePosition, type PanelProps } from '@scorebook/study';
import { Button } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from './explorer.module.css';
import { useText } from './messages';
import { ResultBar } from './result-bar';
import { useMoveText } from './use-move-text';

const FIRST_SHOWN = 8;

/** What the board has to play for this move: in backgammon first the roll, unless that is on the board. */
function lineOf(position: GamePosition, { move, dice }: ExploredMove): string[] | undefined {
  const played = move || '--';
  return [...(dice ? [[dice, played]] : []), [played]].find((line) => playMoves(position, line).ok);
}

export function MoveTable({ position, play, showMoves, found }: PanelProps & { found: ExploredPosition }): ReactNode {
  const t = useText('explorer');
  const format = useFormatter();
  const textOf = useMoveText(position.kind);
  const [allAt, setAllAt] = useState<string | null>(null);
  const { turn, total, moves } = found;
  const shown = allAt === position.text ? moves : moves.slice(0, FIRST_SHOWN);

  return (
    <div>
      <table className={styles.moves} aria-label={t('moves')}>
        <thead>
          <tr>
            <th scope="col">{t('move')}</th>
            <th scope="col">{t('count')}</th>
            <th scope="col">{t(turn ? 'results.colours' : 'results.roll')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((each) => {
            const line = lineOf(position, each);
            const point = (): void => showMoves(line ? [each.move] : []);
            const leave = (): void => showMoves([]);
            // The whole row takes a tap. Its button is for the keyboard, whose click rises to the row.
            return (
              <tr
                key={textOf(each)}
                data-repeatable
                onClick={() => line && play(line)}
                onMouseEnter={point}
                onMouseLeave={leave}
              >
                <th scope="row">
                  <button type="button" disabled={!line} onFocus={point} onBlur={leave}>
                    {textOf(each)}
                  </button>
                </th>
                <td>{format.number(each.games)}</td>
                <td>
                  <ResultBar tally={each} turn={turn} />
                </td>
              </tr>
            );
          })}
        </tbody>
        {moves.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row">{t('all')}</th>
              <td>{format.number(total.games)}</td>
              <td>
                <ResultBar tally={total} turn={turn} />
              </td>
            </tr>
          </tfoot>
        )}
      </table>
      {shown.length < moves.length && (
        <Button variant="quiet" size="small" onClick={() => setAllAt(position.text)}>
          {t('moreMoves', { count: moves.length })}
        </Button>
      )}
    </div>
  );
}
