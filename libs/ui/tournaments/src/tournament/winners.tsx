import type { Tournament } from '@scorebook/contracts';
import { standingsQuery } from '@scorebook/ui-api';
import { isSingleMatch } from '@scorebook/ui-teams';
import { useNames } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useFlightWinners } from '../wording/use-flight-winners';
import styles from './tournament-screen.module.css';

/** The tournament's winner, and each flight's as soon as it has one. */
export function Winners({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const nameOf = useNames();
  const { id, winner, fixtures, cancelled } = tournament;
  const finals = (['main', 'consolation', 'last-chance'] as const).flatMap(
    (flight) => fixtures.findLast(({ section }) => section === flight) ?? [],
  );
  const enabled = !cancelled && finals.length > 1 && finals.some(({ status }) => status === 'done');
  const { data } = useQuery({ ...standingsQuery(id), enabled });
  const flights = useFlightWinners(tournament)((enabled && data) || {});
  const others = flights.filter(({ section }) => !winner || section !== 'main');
  if (!winner && others.length === 0) return null;
  return (
    <div className={styles.champion}>
      <Trophy />
      <div>
        {winner && <p>{t(isSingleMatch(tournament) ? 'matchWinner' : 'champion', { name: nameOf(winner) })}</p>}
        {others.map(({ title, name }) => (
          <p key={title} className={styles.flight}>
            {t('flightWinner', { title, name })}
          </p>
        ))}
      </div>
    </div>
  );
}
