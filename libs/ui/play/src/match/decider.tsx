import type { Match } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { LinkButton, Notice } from '@scorebook/ui-kit';
import { matchUrl } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useFixtureAfterDraw } from './api';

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
  const fixture = useFixtureAfterDraw(tournament.id, tournament.fixture);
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
