import type { Fixture } from '@scorebook/contracts';
import { SEATS, type Seat } from '@scorebook/games-core';
import { Badge, VisuallyHidden } from '@scorebook/ui-kit';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasRole, useSession } from '../../api/session';
import { Link } from '../../parts/links';
import { matchUrl, replayUrl } from '../../routes';
import { useGameText } from '../../text/use-game-text';
import { useText } from '../../text/use-text';
import type { Entrants } from './entrants';
import styles from './fixture-card.module.css';

interface FixtureCardProps {
  kind: string;
  fixture: Fixture;
  entrants: Entrants;
  onRule: () => void;
}

export function FixtureCard({ kind, fixture, entrants, onRule }: FixtureCardProps): ReactNode {
  const t = useText('tournament');
  const { viewer } = useSession();
  const { players, status, matchId, live, bye } = fixture;
  const own = viewer !== null && players.includes(viewer.id);
  const [first, second] = players.map((id) => (id ? entrants.name(id) : t(bye ? 'fixture.bye' : 'fixture.undecided')));
  const done = status === 'done';
  const link = done ? (fixture.source === 'table' ? 'details' : 'replay') : own ? 'play' : 'watch';

  return (
    <article
      className={styles.card}
      data-state={bye ? 'bye' : status}
      data-own={(own && status === 'open') || undefined}
      aria-label={t('fixture.label', { first: first ?? '', second: second ?? '' })}
    >
      {SEATS.map((seat) => (
        <Side key={seat} kind={kind} fixture={fixture} seat={seat} entrants={entrants} />
      ))}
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
      {matchId && !bye && (
        <footer>
          <span className={styles.marks}>
            {live && <Badge tone="live">{t('fixture.live')}</Badge>}
            {status === 'open' && !live && <Badge>{t('fixture.toPlay')}</Badge>}
            {fixture.corrected && <Badge tone="warning">{t('fixture.corrected')}</Badge>}
            {fixture.ownResult && <Badge tone="warning">{t('fixture.ownResult')}</Badge>}
          </span>
          <Link href={link === 'replay' ? replayUrl(matchId) : matchUrl(matchId)}>{t(`fixture.${link}`)}</Link>
          {hasRole(viewer, 'arbiter') && (
            <button type="button" onClick={onRule}>
              {t(done ? 'fixture.correct' : 'fixture.enter')}
            </button>
          )}
        </footer>
      )}
    </article>
  );
}

function Side({ kind, fixture, seat, entrants }: Omit<FixtureCardProps, 'onRule'> & { seat: Seat }): ReactNode {
  const t = useText('tournament');
  const game = useGameText();
  const { winner, bye, score, live } = fixture;
  const id = fixture.players[seat];
  if (id === null) {
    return (
      <div className={styles.side} data-result="empty">
        <span>{t(bye ? 'fixture.bye' : 'fixture.undecided')}</span>
      </div>
    );
  }

  const seed = entrants.seed(id);
  const result = winner === null ? undefined : winner === id ? 'won' : 'lost';
  return (
    <div className={styles.side} data-result={result}>
      {seed && <small title={t('seed', { seed })}>{seed}</small>}
      <span title={entrants.name(id)}>{entrants.name(id)}</span>
      {result === 'won' && !bye && (
        <>
          <Check />
          <VisuallyHidden>{t('fixture.winner')}</VisuallyHidden>
        </>
      )}
      {score && (winner || (live && fixture.length !== 1)) && <b>{game.score(kind, score[seat])}</b>}
    </div>
  );
}
