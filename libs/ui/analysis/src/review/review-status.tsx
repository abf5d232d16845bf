import type { FinishedReview, Match, Review } from '@scorebook/contracts';
import { useSession, useWrite } from '@scorebook/ui-api';
import { NoEngine } from '@scorebook/ui-engines';
import { Button, LinkButton, Muted, Notice, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, matchUrl, routes } from '@scorebook/ui-page';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { requestReview } from './api';
import styles from './review.module.css';

/** Why there is no review to show, and what can be done about it. */
export function ReviewStatus({ match, review }: { match: Match; review: Exclude<Review, FinishedReview> }): ReactNode {
  const t = useText('review');
  switch (review.status) {
    case 'in-play':
    case 'no-moves':
    case 'unsupported':
      return <Muted>{t(`status.${review.status}`)}</Muted>;
    case 'no-engine':
      return <NoEngine name={review.program.name} />;
    case 'withheld':
      return (
        <Stack gap="s">
          <Notice>{t(`withheld.${review.match ? review.cause : 'visitor'}`)}</Notice>
          <LinkButton href={review.match ? matchUrl(review.match) : routes.signIn}>
            {t(review.match ? 'withheld.toMatch' : 'withheld.signIn')}
          </LinkButton>
        </Stack>
      );
    case 'queued':
      return <Progress label={t('status.queued', { ahead: review.ahead })} percent={0} />;
    case 'running':
      return <Progress label={t('status.running')} percent={review.progress} />;
    case 'failed':
      return (
        <Offer match={match} label={t('askAgain')}>
          <Notice tone="warning">{t(`fault.${review.fault}`)}</Notice>
        </Offer>
      );
    case 'stale':
    case 'not-requested':
      return (
        <Offer match={match} label={t(review.status === 'stale' ? 'askAgain' : 'ask')}>
          <Muted>{t(`status.${review.status}`)}</Muted>
        </Offer>
      );
  }
}

function Progress({ label, percent }: { label: string; percent: number }): ReactNode {
  const t = useText('review');
  return (
    <Stack gap="s">
      <p role="status">{label}</p>
      <progress className={styles.progress} aria-label={t('progress')} max={100} value={percent} />
      <Muted>{t('mayLeave')}</Muted>
    </Stack>
  );
}

function Offer({ match, label, children }: { match: Match; label: string; children: ReactNode }): ReactNode {
  const t = useText('review');
  const { viewer } = useSession();
  const request = useWrite(() => requestReview(match.id));
  return (
    <Stack gap="s">
      {children}
      <ErrorNotice error={request.error} />
      {viewer ? (
        <Button variant="primary" disabled={request.isPending} onClick={() => request.mutate()}>
          <ScanSearch />
          {label}
        </Button>
      ) : (
        <LinkButton href={routes.signIn}>{t('signIn')}</LinkButton>
      )}
    </Stack>
  );
}
