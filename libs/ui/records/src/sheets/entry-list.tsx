import type { SheetRow } from '@scorebook/contracts';
import { otherSeat, type BySeat } from '@scorebook/games-core';
import { classNames, VisuallyHidden } from '@scorebook/ui-kit';
import { moveListStyles } from '@scorebook/ui-play';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useText } from '../messages';
import { gameOf } from './edits';
import type { Transcription } from './use-transcription';
import { useEntryText } from './use-wording';
import styles from './entry-list.module.css';

/** The rows that have been read, and after them whatever has been typed since. */
function rowsOf({ editor, reading }: Transcription): SheetRow[] {
  const { entries } = gameOf(editor);
  const rows = reading.of.game === editor.cursor.game + 1 ? reading.rows.slice(0, entries.length) : [];
  for (const entry of entries.slice(rows.length)) {
    const last = rows.findLast(({ seat }) => seat !== null);
    const seat = otherSeat(last?.seat ?? otherSeat(reading.leftColumn));
    const number = (last?.number ?? 0) + Number(seat === reading.leftColumn);
    const written = entry.type === 'move' ? { seat, text: entry.text } : { seat: null, text: '' };
    rows.push({ ...written, number, status: 'skipped', fault: null });
  }
  return rows;
}

export function EntryList({
  kind,
  names,
  work,
}: {
  kind: string;
  names: BySeat<string>;
  work: Transcription;
}): ReactNode {
  const t = useText('sheets');
  const shown = useEntryText(kind);
  const list = useRef<HTMLOListElement>(null);
  const { cursor, moveTo } = work.editor;
  const { leftColumn } = work.reading;
  const rows = rowsOf(work);

  useEffect(() => {
    const element = list.current;
    const chosen = element?.querySelector<HTMLElement>('[aria-current]');
    element?.scrollTo({ top: chosen ? chosen.offsetTop - element.clientHeight / 3 : element.scrollHeight });
  }, [cursor.at, cursor.game, rows.length]);

  return (
    <div className={classNames(moveListStyles.sheet, styles.typed)}>
      <div className={moveListStyles.names} aria-hidden>
        <span>{names[leftColumn]}</span>
        <span>{names[otherSeat(leftColumn)]}</span>
      </div>
      {rows.length === 0 ? (
        <p className={moveListStyles.empty}>{t('list.empty')}</p>
      ) : (
        <ol ref={list} className={moveListStyles.turns} aria-label={t('list.label')}>
          {rows.map(({ number, seat, text, status, fault }, at) => {
            const before = rows[at - 1];
            const opensLine = seat === leftColumn || before?.seat !== leftColumn;
            const column = seat === null ? 'both' : Number(seat !== leftColumn);
            return (
              <li key={at} data-column={column}>
                {seat !== null && opensLine && <span className={styles.number}>{number}</span>}
                <button
                  type="button"
                  className={moveListStyles.entry}
                  data-status={status}
                  data-flagged={status === 'stands' || status === 'unplayable' || undefined}
                  aria-current={at === cursor.at ? 'step' : undefined}
                  // The arrow keys in the field walk the game, so Tab need not stop at every move.
                  tabIndex={at === (cursor.at ?? rows.length - 1) ? 0 : -1}
                  onClick={() => moveTo({ game: cursor.game, at })}
                >
                  {fault && <TriangleAlert role="img" aria-label={t('list.flagged')} />}
                  {seat === null ? t('setUp.row') : shown(text)}
                  {status === 'skipped' && <VisuallyHidden>{t('list.unchecked')}</VisuallyHidden>}
                </button>
              </li>
            );
          })}
        </ol>
      )}
    </div>
  );
}
