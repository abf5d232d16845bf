import type { Match } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { useFixtureAfterDraw } from '../api/tournaments';
import { LinkButton } from '../parts/links';
import { matchUrl } from '../routes';
import { useText } from '../text/use-text';

/** Leads from a drawn knockout match to the one that is played in its place. */
export function Decider({
  match,
  tournament,
}: {
  match: Match;
  tournament: NonNullable<Match['tournament']>;
}): ReactNode {
  const t = useText('match');
  const { viewer } = useSession();
  const fixture = useFixtureAfterDraw(tournament.id, tournament.fixture, match.id);
  if (!fixture?.matchId || !fixture.drawn.includes(match.id)) return null;

  const due = fixture.status === 'open' && viewer !== null && match.players.includes(viewer.id);
  return (
    <>
      <Notice>{t('decider.explanation')}</Notice>
      <LinkButton variant={due ? 'primary' : 'secondary'} href={matchUrl(fixture.matchId)}>
        {t(due ? 'decider.play' : 'decider.open')}
      </LinkButton>
    </>
  );
}
