import type { Tournament } from '@scorebook/contracts';
import { publishRound, useWrite } from '@scorebook/ui-api';
import { awaitsStage, isPlayingOff, openBoards, useEntrants } from '@scorebook/ui-fixtures';
import { findFormatUi, StepBanner } from '@scorebook/ui-formats';
import { Button, LinkButton, Notice } from '@scorebook/ui-kit';
import { ErrorNotice, standingsUrl } from '@scorebook/ui-page';
import { isSingleMatch } from '@scorebook/ui-teams';
import { RunAgainButton, StartButton } from '@scorebook/ui-tournaments';
import { Ban, CirclePlay, Hourglass, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Suspense, type ReactNode } from 'react';
import { makeDraft } from './draft/api';
import { PairingFailure } from './draft/pairing-failure';
import { PublishStep } from './draft/publish-step';
import { useText } from './messages';
import { ReinstateButton } from './rules/event-form';
import { FinishButton } from './steps/finish-button';

interface NextStepProps {
  tournament: Tournament;
  /** Typed results or check-ins are still on their way to the server. */
  busy: boolean;
  /** Goes to the current round, when that is not in sight. */
  onShow?: () => void;
  onAdvance: () => void;
}

export function NextStep(props: NextStepProps): ReactNode {
  const { tournament, onShow } = props;
  const Step = findFormatUi(tournament.format)?.console?.Step;
  if (tournament.status === 'running' && Step)
    return (
      <Suspense>
        <Step tournament={tournament} />
      </Suspense>
    );
  if (tournament.status === 'running' && tournament.traits.continuous) return <RunningStep tournament={tournament} />;
  switch (tournament.next) {
    case 'start':
      return tournament.traits.paired ? <PairStep {...props} /> : <StartStep {...props} />;
    case 'pair':
      return awaitsStage(tournament) ? <StageStep {...props} /> : <PairStep {...props} />;
    case 'publish':
      return <PublishStep tournament={tournament} onShow={onShow} />;
    case 'results':
      return <ResultsStep {...props} />;
    case 'none':
      return tournament.cancelled ? <Cancelled tournament={tournament} /> : <Finished tournament={tournament} />;
  }
}

function StartStep({ tournament, busy }: NextStepProps): ReactNode {
  const t = useText('console');
  return (
    <StepBanner icon={<CirclePlay />} title={t('next.start.title')} hint={t('next.start.hint')}>
      {!busy && <StartButton tournament={tournament} />}
    </StepBanner>
  );
}

function PairStep({ tournament, busy, onAdvance }: NextStepProps): ReactNode {
  const t = useText('console');
  const { id, published, pairingRisk } = tournament;
  const way = tournament.traits.paired ? 'pair' : 'release';
  const pair = useWrite<void, unknown>(() => (way === 'pair' ? makeDraft(id) : publishRound(id)), onAdvance);
  const absent = tournament.entrants.filter(({ status }) => status === 'absent');
  const [adjourned] = openBoards(tournament);
  const round = published + 1;
  return (
    <>
      <StepBanner icon={<CirclePlay />} title={t('next.ready', { round })} hint={t(`next.${way}.hint`)}>
        <Button variant="primary" disabled={busy || pair.isPending} onClick={() => pair.mutate()}>
          {t(pair.isPending ? 'next.working' : `next.${way}.label`, { round })}
        </Button>
      </StepBanner>
      {absent.length > 0 && !tournament.traits.absences && (
        <Notice tone="warning">{t('next.noShows', { count: absent.length })}</Notice>
      )}
      {adjourned && <Notice>{t('next.adjourned', { round: adjourned.round })}</Notice>}
      {published === 0 && pairingRisk && <Notice tone="warning">{t(`next.risk.${pairingRisk}`)}</Notice>}
      <PairingFailure tournament={tournament} error={pair.error} />
    </>
  );
}

function StageStep({ tournament, busy, onAdvance }: NextStepProps): ReactNode {
  const t = useText('console');
  const text = useTranslations(findFormatUi(tournament.format)?.nextStage ?? 'console.next.stage');
  const draw = useWrite(() => publishRound(tournament.id), onAdvance);
  return (
    <>
      <StepBanner icon={<CirclePlay />} title={text('title')} hint={text('hint')}>
        <Button variant="primary" disabled={busy || draw.isPending} onClick={() => draw.mutate()}>
          {draw.isPending ? t('next.working') : text('label')}
        </Button>
      </StepBanner>
      <ErrorNotice error={draw.error} />
    </>
  );
}

function ResultsStep({ tournament, onShow }: NextStepProps): ReactNode {
  const t = useText('console');
  const open = openBoards(tournament);
  const count = open.length;
  const unset = tournament.fixtures.filter((each) => each.status === 'open' && each.teamMatch?.boards.length === 0);
  const earlier = open.find(({ section, round }) => section === 'main' && round < tournament.published);
  const byRounds = tournament.traits.byRounds;
  const stage = isPlayingOff(tournament)
    ? 'playOff'
    : isSingleMatch(tournament) || (tournament.boards && !byRounds)
      ? 'boards'
      : byRounds
        ? 'round'
        : 'matches';
  return (
    <StepBanner
      tone="waiting"
      icon={<Hourglass />}
      title={
        count === 0 && unset.length > 0
          ? t('next.results.lineUps', { count: unset.length })
          : t(`next.results.${stage}`, { count, round: tournament.published, stages: tournament.stages.length })
      }
      hint={
        byRounds && earlier
          ? t('next.results.earlier', { round: earlier.round })
          : t(unset.length > 0 ? 'next.results.lineUpsHint' : 'next.results.hint')
      }
    >
      {onShow && <Button onClick={onShow}>{t('next.results.show')}</Button>}
    </StepBanner>
  );
}

function RunningStep({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const title = t('next.running.title', { count: openBoards(tournament).length });
  return (
    <StepBanner tone="waiting" icon={<Hourglass />} title={title} hint={t('next.results.hint')}>
      {!tournament.finishedEarly && <FinishButton tournament={tournament} />}
    </StepBanner>
  );
}

function Cancelled({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  return (
    <StepBanner
      tone="draft"
      icon={<Ban />}
      title={t('cancelled.title')}
      hint={tournament.cancellation?.reason ?? t('cancelled.hint')}
    >
      <ReinstateButton tournament={tournament} />
    </StepBanner>
  );
}

function Finished({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('console');
  const entrants = useEntrants(tournament);
  const { winner } = tournament;
  return (
    <StepBanner
      icon={<Trophy />}
      title={
        winner
          ? t(isSingleMatch(tournament) ? 'next.finished.matchWinner' : 'next.finished.winner', {
              name: entrants.name(winner.id),
            })
          : t(isSingleMatch(tournament) ? 'next.finished.match' : 'next.finished.title')
      }
      hint={t('next.finished.hint')}
    >
      <RunAgainButton tournament={tournament} />
      <LinkButton variant="primary" href={standingsUrl(tournament.id)}>
        {t(isSingleMatch(tournament) ? 'publicPage' : 'next.finished.standings')}
      </LinkButton>
    </StepBanner>
  );
}
