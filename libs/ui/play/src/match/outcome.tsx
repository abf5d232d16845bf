import type { Match } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import { MatchProof, MatchTrail } from '@scorebook/ui-audit';
import { Card, LinkButton, Muted, Row } from '@scorebook/ui-kit';
import { Details, matchAuditUrl, Page, replayUrl, routes, tournamentUrl } from '@scorebook/ui-page';
import { MatchRatings } from '@scorebook/ui-ratings';
import { useMatchText } from '@scorebook/ui-text';
import { Play, ScrollText, Trophy } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { Provenance, Ruling } from '../board/provenance';
import { SheetLink } from '../board/sheet-note';
import { useText } from '../messages';
import { CorrectButton } from '../recording/correct-button';
import { WaitingResults } from '../recording/waiting-results';
import { Decider } from './decider';
import { WayBack } from './lazy-parts';
import { OnDemand } from './on-demand';
import { Rematch } from './rematch';
import { Verdict } from './verdict';

interface OutcomeProps {
  match: Match;
  /** The tournament that the viewer is about to be taken back to. */
  backTo?: string;
}

/** How a match ended, and where to go from here. */
export function Outcome({ match, backTo }: OutcomeProps): ReactNode {
  const t = useText('match');
  const { outcome, length, reason, drawn } = useMatchText(match);
  const replayable = match.games > 0;
  return (
    <Card title={<span aria-live="polite">{outcome}</span>}>
      {reason && (
        <Muted>
          <Details items={[length, reason]} />
        </Muted>
      )}
      <Ruling match={match} />
      <Verdict match={match} />
      <Suspense>
        <MatchRatings match={match} />
      </Suspense>
      {match.tournament && drawn && <Decider match={match} tournament={match.tournament} />}
      {!match.tournament && match.origin === 'online' && replayable && <Rematch match={match} />}
      {backTo ? (
        <Suspense>
          <WayBack id={backTo} />
        </Suspense>
      ) : (
        <Row>
          {match.tournament && (
            <LinkButton variant={drawn ? 'secondary' : 'primary'} href={tournamentUrl(match.tournament.id)}>
              <Trophy />
              {t('toTournament')}
            </LinkButton>
          )}
          {replayable && (
            <LinkButton href={replayUrl(match.id)}>
              <Play />
              {t('replay')}
            </LinkButton>
          )}
          {replayable && (
            <LinkButton href={matchAuditUrl(match.id)}>
              <ScrollText />
              {t('audit')}
            </LinkButton>
          )}
          <SheetLink match={match} />
          <CorrectButton match={match} />
          {!match.tournament && <LinkButton href={routes.home}>{t('home')}</LinkButton>}
        </Row>
      )}
    </Card>
  );
}

/** For a match that has no replay for its events to stand beside. */
export function EventsCard({ match }: { match: Match }): ReactNode {
  const t = useText('match');
  return (
    <Card title={t('events')}>
      <OnDemand>
        <MatchTrail match={match} />
      </OnDemand>
    </Card>
  );
}

/** A finished match without moves: a result from the table, or a challenge that came to nothing. */
export function ResultPage({ match, backTo }: OutcomeProps): ReactNode {
  const { title, occasion, terms, day } = useMatchText(match);
  const mayAnswer = useHasRole('player') && match.result?.reason === 'unconfirmed';
  return (
    <Page title={title} lead={<Details items={[occasion, ...terms, day]} />} width="medium">
      {mayAnswer && <WaitingResults matchId={match.id} />}
      <Outcome match={match} backTo={backTo} />
      {match.origin !== 'online' && !match.result?.reason.endsWith('forfeit') && <Provenance match={match} />}
      <EventsCard match={match} />
      <Suspense>
        <MatchProof match={match} />
      </Suspense>
    </Page>
  );
}
