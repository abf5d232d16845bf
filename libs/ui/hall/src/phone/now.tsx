import { ownEntrant } from '@scorebook/contracts/own-entrant';
import { findFormatUi } from '@scorebook/ui-formats';
import { Notice } from '@scorebook/ui-kit';
import { TeamNow } from '@scorebook/ui-teams';
import { Suspense, type ReactNode } from 'react';
import { useText } from '../messages';
import { AppointmentPanel } from './appointment-panel';
import { BetweenGames } from './between-games';
import { currentFixtures, mayReEnter, type PlayerProps } from './own-fixtures';
import { RegistrationCard } from './registration-card';
import { ReportPanel } from './report-panel';
import { SeatCard } from './seat-card';

interface NowProps extends PlayerProps {
  /** Of a league, the match that the player has picked. */
  fixtureId?: string;
  /** A link onward, at the foot of the card. */
  children?: ReactNode;
}

/** The one thing that a player needs from a tournament at this moment. */
export function Now({ tournament, viewerId, fixtureId, children }: NowProps): ReactNode {
  const t = useText('phone');
  const props = { tournament, viewerId: ownEntrant(tournament, viewerId) };
  const { status, rules, traits, format } = tournament;
  if (status === 'draft' && !traits.openEntry) return rules.checkIn && <RegistrationCard {...props} />;
  const current = currentFixtures(props);
  const fixture = current.find(({ id }) => id === fixtureId) ?? current[0];
  // A round robin's later rounds are known, but are no reason to go to a board.
  const playing = fixture !== undefined && !(fixture.status === 'waiting' && traits.byRounds);
  const open = fixture?.status === 'open';
  const usual = playing ? (
    <SeatCard key={fixture.matchId} {...props} fixture={fixture}>
      {open && traits.anyOrder && !fixture.live && fixture.reports.length === 0 && (
        <AppointmentPanel {...props} fixture={fixture} />
      )}
      {open && <ReportPanel {...props} fixture={fixture} />}
      {mayReEnter(props) && (
        <Notice>
          <b>{t('between.reEntry.title')}</b>
          <p>{t('between.reEntry.hint')}</p>
        </Notice>
      )}
      {children}
    </SeatCard>
  ) : (
    status !== 'draft' && !tournament.boards && <BetweenGames {...props}>{children}</BetweenGames>
  );
  if (tournament.boards)
    return (
      <>
        {usual}
        <TeamNow {...props}>{!playing && children}</TeamNow>
      </>
    );
  const Own = findFormatUi(format)?.phone?.Now;
  return Own ? (
    <Suspense>
      <Own {...props} usual={usual} playing={playing}>
        {children}
      </Own>
    </Suspense>
  ) : (
    usual
  );
}
