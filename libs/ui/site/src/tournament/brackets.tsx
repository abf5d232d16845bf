import type { Fixture, Tournament } from '@scorebook/contracts';
import { SEATS } from '@scorebook/games-core';
import { useEntrants, useFixtureText, usePlaceholder } from '@scorebook/ui-fixtures';
import { treesOf } from '@scorebook/ui-formats';
import { Badge, Card, VisuallyHidden } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';
import { Marks } from './marks';
import styles from './tournament.module.css';

/** Every flight and play-off, one under the other. */
export function Brackets({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('progress');
  const { root, pages } = useSite();
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const placeholder = usePlaceholder(tournament, entrants);
  const boardless = { ...tournament, fixtures: tournament.fixtures.filter(({ section }) => section !== 'board') };

  function tie(fixture: Fixture): ReactNode {
    const { players, winner, matchId, result, cancelled, adjourned, ifNeeded, status } = fixture;
    const sides = text.sides(fixture);
    return (
      <div className={styles.tie}>
        {SEATS.map((seat) => {
          const player = players[seat];
          const won = player !== null && player === winner;
          return (
            <p key={seat} data-won={won || undefined} data-empty={!player || undefined}>
              <span>
                {player ? entrants.name(player) : placeholder(fixture, seat)}{' '}
                {won && <VisuallyHidden>{t('fixture.winner')}</VisuallyHidden>}
              </span>{' '}
              <span>{sides?.[seat]}</span>
            </p>
          );
        })}
        <Marks {...{ tournament, fixture }}>
          {(cancelled || adjourned) && <Badge>{text.result(fixture)}</Badge>}
          {result?.drawn && winner && <small>{t(`fixture.advances.${tournament.rules.drawRule}`)}</small>}
          {ifNeeded && status === 'waiting' && <small>{t('fixture.ifNeeded')}</small>}
          {matchId && pages.has(matchId) && <a href={root + paths.game(matchId)}>{t('fixture.replay')}</a>}
        </Marks>
      </div>
    );
  }

  return treesOf(boardless).map(({ section, group, rounds }) => (
    <Card key={section + (group ?? '')} flush title={text.section(section, group)}>
      <div className={styles.bracket} role="group" aria-label={text.section(section, group)} tabIndex={0}>
        {rounds.map((slots, index) => (
          <section key={index}>
            <h3>{text.heading({ section, group, round: slots[0]?.fixture.round ?? index + 1 })}</h3>
            <ol>
              {slots.map(({ fixture, join, fed }) => (
                <li key={fixture.id} data-join={join} data-fed={fed || undefined}>
                  {tie(fixture)}
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </Card>
  ));
}
