import type { Tournament } from '@scorebook/contracts';
import {
  shownNumber,
  ColourMark,
  RunningScore,
  useEntrants,
  useFixtureText,
  type Board,
  type ScoreOf,
} from '@scorebook/ui-fixtures';
import { IconButton, Link } from '@scorebook/ui-kit';
import { routes, withQuery } from '@scorebook/ui-page';
import { useOutcomeText, type Outcome } from '@scorebook/ui-results';
import { Pencil, ScrollText } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useText } from '../messages';
import { BoardNotes } from './board-notes';
import type { Desk } from './use-desk';
import type { EntryQueue } from './use-entry-queue';
import styles from './board-row.module.css';

/** The board as it will be once the typed result is saved. */
function withOutcome(board: Board, { winner, forfeit }: Outcome): Board {
  const type = forfeit ? (winner === null ? 'double-forfeit' : 'forfeit') : 'played';
  const result = { type, drawn: !forfeit && winner === null, reversed: false } as const;
  return { ...board, status: 'done', winner, result, score: null, adjourned: false };
}

interface BoardRowProps {
  tournament: Tournament;
  board: Board;
  desk: Desk;
  queue: EntryQueue;
  scoreOf: ScoreOf;
}

export function BoardRow({ tournament, board, desk, queue, scoreOf }: BoardRowProps): ReactNode {
  const t = useText('console');
  const entrants = useEntrants(tournament);
  const text = useFixtureText(tournament);
  const outcomeText = useOutcomeText(tournament);
  const button = useRef<HTMLButtonElement>(null);
  const highlighted = desk.highlighted?.id === board.id;
  const outcome = queue.outcomeOf(board);
  const unsaved = queue.pending.some((entry) => entry.board.id === board.id);
  const [first, second] = board.players;
  const names = { first: entrants.name(first), second: entrants.name(second) };
  const sheet = useText('consoleHall')('board.sheet', names);
  const numbered =
    board.within === undefined
      ? tournament.traits.byRounds && board.section === 'main'
      : !tournament.fixtures.find(({ id }) => id === board.within)?.teamMatch?.unnumbered;
  const number = numbered ? shownNumber(tournament, board) : null;

  useEffect(() => {
    if (!highlighted || !desk.moved) return;
    if (document.activeElement?.matches('[data-board]')) button.current?.focus({ preventScroll: true });
    button.current?.scrollIntoView({ block: 'nearest' });
  }, [highlighted, desk.moved]);

  return (
    <div className={styles.row} data-highlighted={highlighted} data-unsaved={unsaved}>
      <button
        ref={button}
        type="button"
        data-board
        data-repeatable
        className={styles.pairing}
        tabIndex={highlighted ? 0 : -1}
        aria-current={highlighted}
        aria-description={t('board.label', { ...names, outcome: outcomeText(outcome) })}
        onClick={() => desk.highlight(board)}
        onDoubleClick={() => desk.open(board)}
      >
        <span className={styles.number}>{number}</span>
        <span className={styles.first} data-won={outcome?.winner === first}>
          <span>
            {names.first} <RunningScore score={scoreOf(first)} />
          </span>
          <ColourMark tournament={tournament} side={0} />
        </span>
        <span className={styles.result} data-missing={outcome === null}>
          {outcome ? text.result(unsaved ? withOutcome(board, outcome) : board) : t('board.missing')}
        </span>
        <span className={styles.second} data-won={outcome?.winner === second}>
          <ColourMark tournament={tournament} side={1} />
          <span>
            {names.second} <RunningScore score={scoreOf(second)} />
          </span>
        </span>
      </button>
      {board.matchId && !board.live && board.source !== 'online' && (board.result?.type ?? 'played') === 'played' && (
        <Link
          className={styles.sheet}
          href={withQuery(routes.sheet, { match: board.matchId })}
          aria-label={sheet}
          title={sheet}
          tabIndex={highlighted ? 0 : -1}
        >
          <ScrollText />
        </Link>
      )}
      <IconButton label={t('board.open', names)} onClick={() => desk.open(board)}>
        <Pencil />
      </IconButton>
      <BoardNotes tournament={tournament} board={board} />
    </div>
  );
}
