import type { RecordedResult } from '@scorebook/contracts';
import { Button, Card, Dialog, LinkButton, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Details, matchUrl, routes } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { SheetLink } from '../board/sheet-note';
import { useText } from '../messages';

function Summary({ match }: { match: RecordedResult }): ReactNode {
  const { title, outcome, occasion, terms, day } = useMatchText(match);
  return (
    <div>
      <p>{title}</p>
      <p>
        <strong>{outcome}</strong>
      </p>
      <Muted>
        <Details items={[occasion, ...terms, day]} />
      </Muted>
    </div>
  );
}

interface AnotherDialogProps {
  match: RecordedResult;
  onSame: () => void;
  onAnother: () => void;
  onClose: () => void;
}

export function AnotherDialog({ match, onSame, onAnother, onClose }: AnotherDialogProps): ReactNode {
  const t = useText('record');
  return (
    <Dialog open title={t('known.question')} onClose={onClose}>
      <Stack>
        <Summary match={match} />
        <Row justify="end">
          <Button onClick={onSame}>{t('known.same')}</Button>
          <Button onClick={onAnother}>{t('known.another')}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}

export function Recorded({
  match,
  viewerId,
  onNext,
}: {
  match: RecordedResult;
  viewerId: string;
  onNext: () => void;
}): ReactNode {
  const t = useText('record');
  const { names } = useMatchText(match);
  const entry = match.result?.reason === 'unconfirmed' ? 'reported' : match.entry;
  return (
    <Card>
      <Notice tone="success">{t(`done.${entry}`, { name: names[match.players[0] === viewerId ? 1 : 0] })}</Notice>
      <Summary match={match} />
      <Row>
        <Button variant="primary" autoFocus onClick={onNext}>
          {t('next')}
        </Button>
        <SheetLink match={match} />
        <LinkButton href={matchUrl(match.id)}>{t('open')}</LinkButton>
        <LinkButton href={routes.home}>{t('home')}</LinkButton>
      </Row>
    </Card>
  );
}
