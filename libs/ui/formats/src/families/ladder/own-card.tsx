import type { LadderPlace } from '@scorebook/contracts';
import { useWrite } from '@scorebook/ui-api';
import { Button } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { PlayerProps } from '../../core/format-ui';
import { PhoneCard } from '../../parts/phone-card';
import { AcceptButton, RefuseButton, WithdrawButton } from './actions';
import { joinLadder } from './api';
import { useText } from './messages';
import { useLadderText } from './wording';

interface OwnCardProps extends PlayerProps {
  place: LadderPlace;
  children?: ReactNode;
}

/** For someone who is not on the ladder, or is away. */
function JoinCard({ tournament, viewerId, place: { own, rungs }, children }: OwnCardProps): ReactNode {
  const t = useText('ladder');
  const join = useWrite(() => joinLadder(tournament.id, viewerId));
  const barred = tournament.entrants.some(({ id, status }) => id === viewerId && status === 'disqualified');
  const state = own ? 'away' : tournament.rules.selfEntry && !barred ? 'outside' : 'barred';
  return (
    <PhoneCard
      tournament={tournament}
      title={t(`own.${state}.title`)}
      hint={t(`own.${state}.hint`, { rung: own?.rung ?? rungs + 1 })}
      actions={
        state !== 'barred' && (
          <Button variant="primary" disabled={join.isPending} onClick={() => join.mutate()}>
            {t(`own.${state}.label`)}
          </Button>
        )
      }
    >
      <ErrorNotice error={join.error} />
      {children}
    </PhoneCard>
  );
}

/** What a member can do on an open ladder, short of playing an accepted challenge. */
export function OwnCard(props: OwnCardProps): ReactNode {
  const { tournament, viewerId, place, children } = props;
  const t = useText('ladder');
  const text = useLadderText();
  const { own, rungs, challenge, reach } = place;
  if (!own || own.away) return <JoinCard {...props} />;

  if (challenge) {
    const [answer, day] = [{ tournament, challenge }, text.day(challenge.lastDay)];
    const defends = challenge.defender.id === viewerId;
    const name = text.name(defends ? challenge.challenger : challenge.defender);
    const answers = (
      <>
        <AcceptButton {...answer} />
        <RefuseButton {...answer} />
      </>
    );
    return (
      <PhoneCard
        tournament={tournament}
        urgent={defends}
        title={t(defends ? 'own.challenged.title' : 'own.waiting.title', { name })}
        hint={t(defends ? 'own.challenged.hint' : 'own.waiting.hint', { name, day })}
        actions={defends ? answers : <WithdrawButton {...answer} />}
      >
        {children}
      </PhoneCard>
    );
  }

  const free = reach.filter(({ obstacle }) => !obstacle).length;
  const hints = [
    own.rung === 1 ? t('own.top') : t('own.free', { count: free }),
    ...(own.idleOn ? [t('own.idle', { day: text.day(own.idleOn) })] : []),
  ];
  return (
    <PhoneCard tournament={tournament} title={t('own.title', { rung: own.rung, rungs })} hint={hints.join(' ')}>
      {children}
    </PhoneCard>
  );
}
