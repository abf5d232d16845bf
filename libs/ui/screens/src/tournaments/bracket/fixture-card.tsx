import { SEATS, type Seat } from '@scorebook/games-core';
import { Badge, VisuallyHidden } from '@scorebook/ui-kit';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRole, useSession } from '../../api/session';
import { Link } from '../../parts/links';
import { replayUrl } from '../../routes';
import { useText } from '../../text/use-text';
import { awaitsTable, FixtureLink, FixtureMarks, type FixtureProps } from '../fixture-marks';
import { useFixtureText } from '../fixture-text';
import type { Entrants } from './entrants';
import styles from './fixture-card.module.css';
import { usePlaceholder } from './use-placeholder';

type CardProps = FixtureProps & { entrants: Entrants };

export function FixtureCard({ onRule, ...props }: CardProps & { onRule: () => void }): ReactNode {
  const { tournament, fixture, entrants } = props;
  const t = useText('tournament');
  const placeholder = usePlaceholder(tournament, entrants);
  const { viewer } = useSession();
  const { players, status, live, bye, result, adjourned, table, cancelled } = fixture;
  const own = viewer !== null && players.includes(viewer.id);
  const done = status === 'done';
  // Where tables are called, the call says as much.
  const toPlay = status === 'open' && !live && !adjourned && table === null && !awaitsTable(props);
  const seated = !players.includes(null);

  function nameAt(seat: Seat): string {
    const id = players[seat];
    return id ? entrants.name(id) : placeholder(fixture, seat);
  }

  return (
    <article
      className={styles.card}
      data-state={bye ? 'bye' : status}
      data-own={(own && !done) || undefined}
      aria-label={t('fixture.label', { first: nameAt(0), second: nameAt(1) })}
    >
      {SEATS.map((seat) => (
        <Side key={seat} {...props} seat={seat} name={nameAt(seat)} />
      ))}
      {fixture.ifNeeded && status === 'waiting' && <p className={styles.drawn}>{t('fixture.ifNeeded')}</p>}
      {result?.drawn && <p className={styles.drawn}>{t(`fixture.advances.${tournament.rules.drawRule}`)}</p>}
      {fixture.kept && <p className={styles.drawn}>{t('fixture.kept')}</p>}
      {fixture.drawn.length > 0 && (
        <p className={styles.drawn}>
          <span>{t(done ? 'fixture.afterDraws' : 'fixture.playedAgain', { count: fixture.drawn.length })}</span>
          {fixture.drawn.map((id, index) => (
            <Link key={id} href={replayUrl(id)}>
              {t('fixture.drawnMatch', { number: index + 1, count: fixture.drawn.length })}
            </Link>
          ))}
        </p>
      )}
      {seated && (
        <footer>
          <span className={styles.marks}>
            <FixtureMarks tournament={tournament} fixture={fixture} />
            {toPlay && <Badge>{t('fixture.toPlay')}</Badge>}
            {adjourned && <Badge tone="warning">{t('fixture.adjourned')}</Badge>}
            {cancelled && <Badge>{t('fixture.cancelled')}</Badge>}
            {result && result.type !== 'played' && <Badge>{t(`fixture.${result.type}`)}</Badge>}
          </span>
          <FixtureLink fixture={fixture} />
          {hasRole(viewer, 'arbiter') && status !== 'waiting' && !cancelled && (
            <button type="button" onClick={onRule}>
              {t(done ? 'fixture.correct' : 'fixture.enter')}
            </button>
          )}
        </footer>
      )}
    </article>
  );
}

function Side({ tournament, fixture, entrants, seat, name }: CardProps & { seat: Seat; name: string }): ReactNode {
  const t = useText('tournament');
  const text = useFixtureText(tournament);
  const { winner, bye, score, live, adjourned, status, length } = fixture;
  const id = fixture.players[seat];
  if (id === null) {
    return (
      <div className={styles.side} data-result="empty">
        <span>{name}</span>
      </div>
    );
  }

  const seed = entrants.seed(id);
  const result = status !== 'done' ? undefined : winner === id ? 'won' : 'lost';
  // A longer match shows its own score or none: the event's "1" and "0" would be mistaken for it.
  const matchScore = score && (status === 'done' || adjourned || live) && text.points(score[seat]);
  const forfeited = fixture.result !== null && fixture.result.type !== 'played';
  const shown = length === 1 || forfeited ? text.sides(fixture)?.[seat] : matchScore;
  return (
    <div className={styles.side} data-result={result}>
      {seed && <small title={t('seed', { seed })}>{seed}</small>}
      <span title={name}>{name}</span>
      {result === 'won' && !bye && (
        <>
          <Check />
          <VisuallyHidden>{t('fixture.winner')}</VisuallyHidden>
        </>
      )}
      {shown && <b>{shown}</b>}
    </div>
  );
}
