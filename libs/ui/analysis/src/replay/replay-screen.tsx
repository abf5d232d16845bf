'use client';

import { DocumentTitle, Loaded, replayUrl, routes } from '@scorebook/ui-page';
import { MatchLoader, MatchScreen, type MatchProps } from '@scorebook/ui-play';
import { OwnPieceLetters, useMatchText } from '@scorebook/ui-text';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useMatchNotes } from '../notes/use-notes';
import { Replayer, TABS, type Tab } from './replayer';
import { clamp, type Place } from './use-playback';
import { useReplay } from './use-replay';

/** Safari refuses more than a hundred address changes in ten seconds, which a held key would exceed. */
const ADDRESS_DELAY_MS = 150;

export function ReplayScreen(): ReactNode {
  // With no moves to replay, the match's own page says all there is.
  return (
    <MatchLoader>{(props) => (props.match.games === 0 ? <MatchScreen /> : <ReplayLoader {...props} />)}</MatchLoader>
  );
}

function ReplayLoader({ match, ui }: MatchProps): ReactNode {
  const t = useText('replay');
  const { title } = useMatchText(match);
  const search = useSearchParams();
  const [place, setPlace] = useState<Place>(() => ({
    game: clamp(Number(search.get('game')), 1, match.games),
    line: clamp(Number(search.get('line')), 0, Infinity),
    step: clamp(Number(search.get('step')), 0, Infinity),
  }));

  const [tab, setTab] = useState<Tab>(() => TABS.find((each) => each === search.get('tab')) ?? 'moves');

  useEffect(() => {
    const timer = setTimeout(() => {
      const address = replayUrl(match.id, place.game, place.step, place.line);
      if (location.pathname === routes.replay)
        history.replaceState(null, '', tab === 'moves' ? address : `${address}&tab=${tab}`);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [match.id, place, tab]);

  const documentTitle = t('title', { title });
  const meanwhile = <DocumentTitle>{documentTitle}</DocumentTitle>;
  const notesQuery = useMatchNotes(match.id);
  return (
    <Loaded query={useReplay(match.id, place.game)} meanwhile={meanwhile}>
      {(replay) => (
        <Loaded query={notesQuery} meanwhile={meanwhile}>
          {(notes) => (
            <OwnPieceLetters>
              <Replayer {...{ match, ui, replay, notes, place, setPlace, tab, setTab, documentTitle }} />
            </OwnPieceLetters>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
