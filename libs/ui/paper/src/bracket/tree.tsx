import type { Fixture, Tournament } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { useEntrants, useFixtureText, usePlaceholder } from '@scorebook/ui-fixtures';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import type { Branch } from './cut-bracket';
import { useMarks } from './marks';
import styles from './tree.module.css';

interface TreeProps {
  tournament: Tournament;
  branch: Branch;
  /** Leaves an undecided side empty, for a pen. */
  blanks?: boolean;
}

/** A branch of a bracket. It fills its parent, and takes its size and colours from it. */
export function Tree({ tournament, branch: { section, group, rounds }, blanks }: TreeProps): ReactNode {
  const t = useText('paper');
  const game = useGameText();
  const text = useFixtureText(tournament);
  const marks = useMarks(tournament);
  const entrants = useEntrants(tournament);
  const placeholder = usePlaceholder(tournament, entrants);
  const done = new Set(tournament.fixtures.filter(({ status }) => status === 'done').map(({ id }) => id));

  function sidesOf(fixture: Fixture, fed: boolean): ReactNode {
    const scores = text.sides(fixture) ?? fixture.score?.map(text.points);
    return SEATS.map((seat) => {
      const player = fixture.players[seat];
      const feed = fixture.feeds[seat];
      // A match of two byes is over and sends nobody on.
      const blank = blanks && fed && !fixture.bye && feed?.takes === 'winner' && !done.has(feed.fixture);
      return (
        <p key={seat} data-won={(player !== null && player === fixture.winner) || undefined}>
          {player === null ? <i>{!blank && placeholder(fixture, seat)}</i> : <span>{entrants.name(player)}</span>}
          <b>
            {scores?.[seat]}
            {marks.of(fixture, 'kept')}
          </b>
        </p>
      );
    });
  }

  return (
    <div className={styles.tree}>
      {rounds.map((slots, column) => {
        const { round = 1, length = 0, ifNeeded, status } = slots[0]?.fixture ?? {};
        return (
          <div key={round} className={styles.round}>
            <h3>
              {text.heading({ section, group, round })}{' '}
              <small>· {ifNeeded && status === 'waiting' ? t('ifNeeded') : game.length(tournament.kind, length)}</small>
            </h3>
            <ol>
              {slots.map(({ fixture, join, fed }) => (
                <li
                  key={fixture.id}
                  data-join={column < rounds.length - 1 ? join : undefined}
                  data-fed={(fed && column > 0) || undefined}
                >
                  <div className={styles.match} data-open={fixture.status === 'open' || undefined}>
                    <small>{fixture.board}</small>
                    {sidesOf(fixture, fed)}
                  </div>
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
