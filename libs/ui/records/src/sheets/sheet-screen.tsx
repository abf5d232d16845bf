'use client';

import type { MatchSheet } from '@scorebook/contracts';
import { Refused } from '@scorebook/ui-api';
import { Card, EmptyState, LinkButton } from '@scorebook/ui-kit';
import { DocumentTitle, Loaded, matchUrl, NotFoundScreen, Page, useErrorText } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { MatchById, type MatchProps } from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import { NotebookPen } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useMatchSheet } from './api';
import { SheetEditor } from './sheet-editor';
import { useTranscription } from './use-transcription';

export function SheetScreen(): ReactNode {
  const id = useSearchParams().get('match');
  if (!id) return <NotFoundScreen />;
  return (
    <Restricted to="arbiter">
      {() => (
        <MatchById key={id} id={id}>
          {(props) => <SheetLoader {...props} />}
        </MatchById>
      )}
    </Restricted>
  );
}

function SheetLoader({ match, ui }: MatchProps): ReactNode {
  const t = useText('sheets');
  const describe = useErrorText();
  const title = t('title', { title: useMatchText(match).title });
  const query = useMatchSheet(match.id);

  if (!query.data && query.error instanceof Refused && query.error.status === 409) {
    return (
      <Page title={title} width="medium">
        <Card>
          <EmptyState icon={<NotebookPen />} title={t('closed')} text={describe(query.error)}>
            <LinkButton href={matchUrl(match.id)}>{t('toMatch')}</LinkButton>
          </EmptyState>
        </Card>
      </Page>
    );
  }
  return (
    <Loaded query={query} meanwhile={<DocumentTitle>{title}</DocumentTitle>}>
      {(stored) => <Transcribing {...{ match, ui, stored }} />}
    </Loaded>
  );
}

function Transcribing(props: MatchProps & { stored: MatchSheet }): ReactNode {
  const query = useTranscription(props.match, props.stored);
  return <Loaded query={query}>{(work) => <SheetEditor {...props} work={work} error={query.error} />}</Loaded>;
}
