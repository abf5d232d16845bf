import { useMatch, type ReceivedMatch } from '@scorebook/ui-api';
import { findGameUi, type GameUi } from '@scorebook/ui-boards';
import { CrashScreen, DocumentTitle, Loaded, WithId } from '@scorebook/ui-page';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export interface MatchProps {
  match: ReceivedMatch;
  ui: GameUi;
}

type MatchQuery = Pick<UseQueryResult<ReceivedMatch>, 'data' | 'error'> & { refetch: () => unknown };

interface MatchLoaderProps {
  children: (props: MatchProps) => ReactNode;
}

/** Loads the match that the address names, and finds its game's board. */
export function MatchLoader({ children }: MatchLoaderProps): ReactNode {
  return <WithId>{(id) => <MatchById id={id}>{children}</MatchById>}</WithId>;
}

export function MatchById({ id, children }: MatchLoaderProps & { id: string }): ReactNode {
  return <LoadedMatch query={useMatch(id)}>{children}</LoadedMatch>;
}

export function LoadedMatch({ query, children }: MatchLoaderProps & { query: MatchQuery }): ReactNode {
  const t = useText('matchSummary');
  return (
    <Loaded query={query} meanwhile={<DocumentTitle>{t('untitled')}</DocumentTitle>}>
      {(match) => {
        const ui = findGameUi(match.kind);
        // A game unknown to this page was added by an upgrade, which a reload fetches.
        return ui ? children({ match, ui }) : <CrashScreen />;
      }}
    </Loaded>
  );
}
