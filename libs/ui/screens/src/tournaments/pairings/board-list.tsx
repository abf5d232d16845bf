import type { Fixture, Tournament } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { Button } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useSession } from '../../api/session';
import { useExplanations } from '../../api/tournaments';
import { Loaded } from '../../parts/loaded';
import { useText } from '../../text/use-text';
import { BoardExplanation } from '../board-explanation';
import { useEntrants, type Entrants } from '../bracket/entrants';
import { ColourMark } from '../colour-mark';
import { FixtureLink, FixtureMarks, type FixtureProps } from '../fixture-marks';
import { useFixtureText } from '../fixture-text';
import { isPaired } from '../formats';
import styles from './board-list.module.css';

/** A large league has thousands of fixtures, too many to lay out at once. */
const PAGE_SIZE = 100;

function hasBoards({ rules, format }: Tournament): boolean {
  return !rules.league && format !== 'listed';
}

export function BoardList({
  tournament,
  fixtures,
}: {
  tournament: Tournament;
  fixtures: readonly Fixture[];
}): ReactNode {
  const t = useText('pairings');
  const entrants = useEntrants(tournament);
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <ol className={hasBoards(tournament) ? undefined : styles.unnumbered}>
      {fixtures.slice(0, shown).map((fixture) => (
        <Board key={fixture.id} tournament={tournament} fixture={fixture} entrants={entrants} />
      ))}
      {fixtures.length > shown && (
        <li className={styles.more}>
          <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('more')}</Button>
        </li>
      )}
    </ol>
  );
}

function Board({ tournament, fixture, entrants }: FixtureProps & { entrants: Entrants }): ReactNode {
  const t = useText('pairings');
  const text = useFixtureText(tournament);
  const { viewer } = useSession();
  const [explained, setExplained] = useState(false);
  const { players, board, bye, winner, result } = fixture;
  const numbered = hasBoards(tournament) && !bye;

  return (
    <li className={styles.board} aria-current={(viewer && players.includes(viewer.id)) || undefined}>
      <span className={styles.number} title={numbered ? t('board', { board }) : undefined}>
        {numbered && board}
      </span>
      {SEATS.map((seat) => {
        const id = players[seat];
        const starts = (seat === 0) !== (result?.reversed ?? false);
        return (
          id && (
            <span key={seat} className={styles.player} data-seat={bye ? 0 : seat} data-won={id === winner || undefined}>
              {!bye && <ColourMark tournament={tournament} side={starts ? 0 : 1} />}
              {entrants.name(id)}
            </span>
          )
        );
      })}
      <span className={styles.result} data-decided={result ? true : undefined}>
        {text.result(fixture) ?? t('versus')}
      </span>
      <span className={styles.extras}>
        <FixtureMarks tournament={tournament} fixture={fixture} />
        <FixtureLink fixture={fixture} />
        {isPaired(tournament) && (
          <button type="button" aria-expanded={explained} onClick={() => setExplained(!explained)}>
            {t(bye ? 'whyBye' : 'why')}
          </button>
        )}
      </span>
      {explained && <Reasons tournament={tournament} fixture={fixture} />}
    </li>
  );
}

function Reasons({ tournament, fixture }: FixtureProps): ReactNode {
  const t = useText('pairings');
  return (
    <div className={styles.reasons}>
      <Loaded query={useExplanations(tournament.id, fixture.round)}>
        {({ boards }) => {
          const board = boards.find(({ players }) => players.every(({ player }) => fixture.players.includes(player)));
          return board ? <BoardExplanation tournament={tournament} board={board} /> : t('unexplained');
        }}
      </Loaded>
    </div>
  );
}
