import type { Tournament } from '@scorebook/contracts';
import { shownNumber, useEntrants, type Board } from '@scorebook/ui-fixtures';
import { Button, classNames } from '@scorebook/ui-kit';
import { hasDraws, useOutcomeText } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { outcomeFor, type Command } from './keys';
import type { Desk } from './use-desk';
import type { EntryQueue } from './use-entry-queue';
import layout from '../styles/play-view.module.css';
import styles from './result-pad.module.css';

interface ResultPadProps {
  tournament: Tournament;
  desk: Desk;
  queue: EntryQueue;
}

/** The highlighted board's results as buttons. Each shows its key, so the pad is also the legend. */
export function ResultPad({ tournament, desk, queue }: ResultPadProps): ReactNode {
  const t = useText('console');
  const entrants = useEntrants(tournament);
  const outcomeText = useOutcomeText(tournament);
  const { highlighted: board, undoable } = desk;
  const outcome = board && queue.outcomeOf(board);
  const numbered = ({ section }: Board): boolean => tournament.traits.byRounds && section === 'main';
  const namesOf = ({ players }: Board): Record<string, string> => ({
    first: entrants.name(players[0]),
    second: entrants.name(players[1]),
  });
  const key = (command: Exclude<Command, 'up' | 'down'>, label: string, disabled = false): ReactNode => (
    <Button key={command} className={styles.key} disabled={disabled} onClick={() => desk.run(command)}>
      <kbd aria-hidden>{t(`pad.keys.${command}`)}</kbd>
      <span>{label}</span>
    </Button>
  );

  return (
    <section className={classNames(styles.pad, (board ?? undoable) && layout.pad)} aria-label={t('pad.label')}>
      <h2 aria-live="polite">
        {!board && t('pad.idle')}
        {board &&
          (numbered(board)
            ? t(tournament.congress ? 'pad.table' : 'pad.board', { board: shownNumber(tournament, board) ?? '–' })
            : t('pad.match', namesOf(board)))}
      </h2>
      {board && !outcome && (
        <>
          <div className={styles.results}>
            {(hasDraws(tournament) ? (['first', 'draw', 'second'] as const) : (['first', 'second'] as const)).map(
              (command) => key(command, outcomeText(outcomeFor(command, board))),
            )}
          </div>
          <div className={styles.forfeits}>
            {(['firstByForfeit', 'secondByForfeit', 'doubleForfeit'] as const).map((command) =>
              key(command, outcomeText(outcomeFor(command, board))),
            )}
          </div>
        </>
      )}
      {outcome && (
        <p className={styles.state} role={desk.blocked ? 'alert' : undefined}>
          {t(desk.blocked ? 'pad.blocked' : 'pad.recorded', { outcome: outcomeText(outcome) })}
        </p>
      )}
      {!board && <p className={styles.state}>{t('pad.idleHint')}</p>}
      <div className={styles.others}>
        {key(
          'undo',
          undoable && numbered(undoable)
            ? t(tournament.congress ? 'pad.undoTable' : 'pad.undoBoard', {
                board: shownNumber(tournament, undoable) ?? '–',
              })
            : t('pad.undo'),
          !undoable,
        )}
        {key('open', t(outcome ? 'pad.correct' : 'pad.more'), !board)}
      </div>
      <p className={styles.legend}>
        <kbd>{t('pad.keys.up')}</kbd>
        <kbd>{t('pad.keys.down')}</kbd>
        {t('pad.arrows')}
      </p>
    </section>
  );
}
