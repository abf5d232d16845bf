import { useWrite } from '@scorebook/ui-api';
import { PhoneCard } from '@scorebook/ui-formats';
import { Button, Notice } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { countedOutcome, useOutcomeText } from '@scorebook/ui-results';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { askArbiter } from './api';
import { Excuses } from './excuses';
import { mayReEnter, ownFixtures, type PlayerProps } from './own-fixtures';

type Situation =
  | 'cancelled'
  | 'finished'
  | 'outside'
  | 'absent'
  | 'withdrawn'
  | 'disqualified'
  | 'reEntry'
  | 'idle'
  | 'first'
  | 'bye'
  | 'unpaired'
  | 'played';

function situationOf(props: PlayerProps): Situation {
  const { tournament, viewerId } = props;
  const status = tournament.entrants.find(({ id }) => id === viewerId)?.status ?? 'outside';
  if (tournament.status === 'finished') return tournament.cancelled ? 'cancelled' : 'finished';
  if (status !== 'active') return status;
  if (mayReEnter(props)) return 'reEntry';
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
  const { id, published: round, requests, rules } = tournament;
  const ask = useWrite(() => askArbiter(id, { type: 'entry' }));
  const situation = situationOf(props);
  const entrant = tournament.entrants.find((each) => each.id === viewerId);
  const last = ownFixtures(props).findLast(({ result }) => result !== null);
  const request = requests.find(({ player, type }) => player.id === viewerId && type === 'entry');
  const mayAsk = situation === 'absent' || situation === 'withdrawn' || (situation === 'outside' && rules.checkIn);
  return (
    <PhoneCard
      tournament={tournament}
      title={t(`between.${situation}.title`, { round, outcome: outcomeText(last ? countedOutcome(last) : null) })}
      hint={t(`between.${situation}.hint`)}
      actions={
        mayAsk &&
        (!request || request.declined) && (
          <Button disabled={ask.isPending} onClick={() => ask.mutate()}>
            {t('between.ask')}
          </Button>
        )
      }
    >
      {mayAsk && request && (
        <Notice tone={request.declined ? 'warning' : 'info'}>
          {t(request.declined ? 'requests.declined.entry' : 'requests.open.entry')}
        </Notice>
      )}
      <ErrorNotice error={ask.error} />
      {entrant &&
        tournament.traits.absences &&
        tournament.status === 'running' &&
        (entrant.status === 'active' || entrant.status === 'absent') && (
          <Excuses tournament={tournament} entrant={entrant} />
        )}
      {children}
    </PhoneCard>
  );
}
