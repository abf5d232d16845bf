'use client';

import type { Replay } from '@scorebook/contracts';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useReplay } from '../api/matches';
import { BoardPage, BoardTools } from '../board/board-page';
import { MatchLoader, type MatchProps } from '../board/match-loader';
import { MoveList } from '../board/move-list';
import { OrientationButtons, useOrientation } from '../board/orientation';
import { MatchPage } from '../match/match-screen';
import { FindingList } from '../parts/finding-list';
import { Loaded } from '../parts/loaded';
import { DocumentTitle } from '../parts/page';
import { replayUrl, routes } from '../routes';
import { useMatchText } from '../text/use-match-text';
import { useText } from '../text/use-text';
import { GameChooser } from './game-chooser';
import { PlaybackControls } from './playback-controls';
import { RecordDetails } from './record-details';
import { clamp, usePlayback, type Place } from './use-playback';

/** Safari refuses more than a hundred address changes in ten seconds, which a held key would exceed. */
const ADDRESS_DELAY_MS = 150;
const NO_ACTIONS = [[], []] as const;

export function ReplayScreen(): ReactNode {
  // With no moves to replay, the match's own page says all there is.
  return (
    <MatchLoader>
      {(props) => (props.match.games === 0 ? <MatchPage {...props} /> : <ReplayLoader {...props} />)}
    </MatchLoader>
  );
}

function ReplayLoader({ match, ui }: MatchProps): ReactNode {
  const t = useText('replay');
  const { title } = useMatchText(match);
  const search = useSearchParams();
  const [place, setPlace] = useState<Place>(() => ({
    game: clamp(Number(search.get('game')), 1, match.games),
    step: clamp(Number(search.get('step')), 0, Infinity),
  }));

  useEffect(() => {
    const timer = setTimeout(() => {
      if (location.pathname === routes.replay)
        history.replaceState(null, '', replayUrl(match.id, place.game, place.step));
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [match.id, place]);

  const documentTitle = t('title', { title });
  return (
    <Loaded query={useReplay(match.id, place.game)} meanwhile={<DocumentTitle>{documentTitle}</DocumentTitle>}>
      {(replay) => <Replayer {...{ match, ui, replay, place, setPlace, documentTitle }} />}
    </Loaded>
  );
}

interface ReplayerProps extends MatchProps {
  replay: Replay;
  place: Place;
  setPlace: (place: Place) => void;
  documentTitle: string;
}

function Replayer({ match, ui, replay, place, setPlace, documentTitle }: ReplayerProps): ReactNode {
  const { names } = useMatchText(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const playback = usePlayback(replay, place, setPlace);
  const { frames } = replay;
  const frame = frames[playback.step];
  if (!frame) return <MatchPage match={match} ui={ui} />;

  return (
    <BoardPage
      match={match}
      documentTitle={documentTitle}
      board={
        <ui.Table
          key={replay.game}
          view={frame.view}
          names={names}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          toAct={frames[playback.step + 1]?.step?.seat ?? null}
          actions={NO_ACTIONS}
          onAction={async () => false}
        />
      }
      controls={<PlaybackControls playback={playback} />}
    >
      <GameChooser names={names} replay={replay} game={place.game} onChoose={(game) => setPlace({ game, step: 0 })} />
      <MoveList
        kind={match.kind}
        names={names}
        steps={frames.map(({ step }) => step)}
        current={playback.step}
        flagged={frames.flatMap(({ findings }, index) => (findings.length > 0 ? [index] : []))}
        onSelect={playback.jump}
      />
      <FindingList findings={frame.findings} />
      <BoardTools>
        <OrientationButtons {...orientation} />
      </BoardTools>
      <RecordDetails
        match={match}
        replay={replay}
        step={playback.step}
        position={<ui.PositionDetails view={frame.view} />}
      />
    </BoardPage>
  );
}
