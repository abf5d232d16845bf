import type { Match, MatchAuditEntry } from '@scorebook/contracts';
import { Choice, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details, Loaded } from '@scorebook/ui-page';
import { digitsOf, useMatchText } from '@scorebook/ui-text';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useMatchAudit } from './api';
import { EntryLine } from './entry-line';
import { linesOf } from './match-lines';
import { RulingButton } from './ruling-button';
import { useEntryText } from './use-entry-text';
import styles from './audit.module.css';

/** The current line and some of what follows it. */
const LINES_IN_SIGHT = 2.5;

/** The replay that the trail stands beside. */
export interface Board {
  readonly game: number;
  readonly step: number;
  readonly lastStep: number;
  readonly show: (game: number, step: number) => void;
}

export default function MatchTrail({ match, board }: { match: Match; board?: Board }): ReactNode {
  const t = useText('audit');
  const [withMoves, setWithMoves] = useState(true);
  return (
    <Loaded query={useMatchAudit(match.id, board?.game ?? 1)}>
      {({ items, rulings }) => (
        <Stack gap="s">
          <Row justify="between">
            {items.some(({ routine }) => routine) && (
              <Choice
                type="checkbox"
                label={t('withMoves')}
                checked={withMoves}
                onChange={({ target }) => setWithMoves(target.checked)}
              />
            )}
            <RulingButton match={match} rulings={rulings} />
          </Row>
          <Events match={match} board={board} entries={items.filter(({ routine }) => withMoves || !routine)} />
          <Muted>{t(match.timeControl ? 'aboutClocks' : 'aboutTimes')}</Muted>
        </Stack>
      )}
    </Loaded>
  );
}

function Events({ match, board, entries }: { match: Match; board?: Board; entries: MatchAuditEntry[] }): ReactNode {
  const t = useText('audit');
  const text = useEntryText();
  const { names } = useMatchText(match);
  const list = useRef<HTMLOListElement>(null);
  // Several events can share a position on the board. Of those, the one that was chosen is marked.
  const [chosen, setChosen] = useState<number>();
  const lines = linesOf(entries);
  const onBoard = lines.filter(
    ({ entry: { place } }) => board && place?.game === board.game && (place.step ?? board.lastStep) === board.step,
  );
  const current = onBoard.find(({ entry }) => entry.position === chosen) ?? onBoard[0];

  useEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>(':scope > [aria-current]')];
    if (!box || !line) return;
    // Scrolling the line into view would also move the page, and the board with it.
    const lowest = line.offsetTop + LINES_IN_SIGHT * line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), line.offsetTop);
  }, [current?.entry.position]);

  function chooser({ place, position }: MatchAuditEntry): (() => void) | undefined {
    if (!board || !place) return undefined;
    return () => {
      setChosen(position);
      board.show(place.game, place.step ?? Number.MAX_SAFE_INTEGER);
    };
  }

  function timeOf({ at }: MatchAuditEntry, previous?: MatchAuditEntry): string {
    const sameDay = previous && new Date(previous.at).toDateString() === new Date(at).toDateString();
    return t(sameDay ? 'time' : 'dayAndTime', { at: new Date(at) });
  }

  return (
    <ol ref={list} className={styles.events} data-scrolls={board !== undefined} aria-label={t('matchEvents')}>
      {lines.map((line, index) => {
        const { position, clocksMs, lagCreditMs } = line.entry;
        return (
          <EntryLine
            key={position}
            {...line}
            text={text}
            when={timeOf(line.entry, lines[index - 1]?.entry)}
            timing={lagCreditMs !== null && t('lagCredit', { ms: lagCreditMs })}
            current={line === current}
            onChoose={chooser(line.entry)}
          >
            {clocksMs && (
              <p className={styles.small}>
                <Details
                  items={[
                    t('clock', { name: names[0], time: digitsOf(clocksMs[0]) }),
                    t('clock', { name: names[1], time: digitsOf(clocksMs[1]) }),
                  ]}
                />
              </p>
            )}
          </EntryLine>
        );
      })}
    </ol>
  );
}
