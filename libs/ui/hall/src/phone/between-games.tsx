import { useWrite } from '@scorebook/ui-api';
import { Button, Notice } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { countedOutcome, useOutcomeText } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { askArbiter } from './api';
import { ownFixtures, type PlayerProps } from './own-fixtures';
import styles from './phone.module.css';

type Situation =
  'finished' | 'outside' | 'absent' | 'withdrawn' | 'disqualified' | 'idle' | 'first' | 'bye' | 'unpaired' | 'played';

function situationOf(props: PlayerProps): Situation {
  const { tournament, viewerId } = props;
  const status = tournament.entrants.find(({ id }) => id === viewerId)?.status ?? 'outside';
  if (tournament.status === 'finished') return 'finished';
  if (status !== 'active') return status;
  if (!tournament.traits.byRounds) return 'idle';
  if (tournament.published === 0) return 'first';
  const latest = ownFixtures(props).find(({ round }) => round === tournament.published);
  return !latest ? 'unpaired' : latest.bye ? 'bye' : 'played';
}

/** Why the player has no game just now, and the way back in for one who is not being paired. */
export function BetweenGames({ children, ...props }: PlayerProps & { children?: ReactNode }): ReactNode {
  const { tournament, viewerId } = props;
  const t = useText('phone');
  const outcomeText = useOutcomeText(tournament);
  const { id, name, published: round, requests, rules } = tournament;
  const ask = useWrite(() => askArbiter(id, { type: 'entry' }));
  const situation = situationOf(props);
  const last = ownFixtures(props).findLast(({ result }) => result !== null);
  const request = requests.find(({ player, type }) => player.id === viewerId && type === 'entry');
  const mayAsk = situation === 'absent' || situation === 'withdrawn' || (situation === 'outside' && rules.checkIn);
  return (
    <section className={styles.seat} aria-label={t('seat.label', { name })}>
      <div aria-live="polite">
        <p className={styles.occasion}>{name}</p>
        <h2 className={styles.opponent}>
          {t(`between.${situation}.title`, { round, outcome: outcomeText(last ? countedOutcome(last) : null) })}
        </h2>
        <p>{t(`between.${situation}.hint`)}</p>
      </div>
      {mayAsk && request && (
        <Notice tone={request.declined ? 'warning' : 'info'}>
          {t(request.declined ? 'requests.declined.entry' : 'requests.open.entry')}
        </Notice>
      )}
      {mayAsk && (!request || request.declined) && (
        <div className={styles.actions}>
          <Button disabled={ask.isPending} onClick={() => ask.mutate()}>
            {t('between.ask')}
          </Button>
        </div>
      )}
      <ErrorNotice error={ask.error} />
      {children}
    </section>
  );
}
