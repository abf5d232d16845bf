'use client';

import type { MatchSheet } from '@scorebook/contracts';
import { Card, EmptyState } from '@scorebook/ui-kit';
import { NotebookPen } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { Refused } from '../api/http';
import { MatchById, type MatchProps } from '../board/match-loader';
import { useErrorText } from '../parts/error-notice';
import { LinkButton } from '../parts/links';
import { Loaded } from '../parts/loaded';
import { DocumentTitle, Page } from '../parts/page';
import { matchUrl } from '../routes';
import { NotFoundScreen } from '../shell/not-found-screen';
import { useMatchText } from '../text/use-match-text';
import { useText } from '../text/use-text';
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
