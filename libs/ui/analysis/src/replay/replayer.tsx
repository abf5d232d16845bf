import type { Replay, ReviewSource } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { MatchTrail } from '@scorebook/ui-audit';
import { Segmented } from '@scorebook/ui-kit';
import {
  BoardPage,
  BoardTools,
  ClockFace,
  linesOf,
  MatchScreen,
  MoveList,
  OnDemand,
  OrientationButtons,
  Repetition,
  RulesButton,
  SoundButton,
  stepInGame,
  useEnding,
  useOrientation,
  useSpeaker,
  type MatchProps,
} from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import { lazy, useMemo, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useReview } from '../review/api';
import { withReview } from '../review/with-review';
import { Alternatives } from './alternatives';
import { BreakOff, framesBeforeBreak } from './break-off';
import { Findings } from './findings';
import { GameChooser } from './game-chooser';
import { PlaybackControls } from './playback-controls';
import { ProofTab } from './proof-tab';
import { RecordDetails } from './record-details';
import { usePlayback, type Place } from './use-playback';

const ReviewPanel = lazy(async () => ({ default: (await import('../review/review-panel')).ReviewPanel }));

const NO_ACTIONS = [[], []] as const;

export const TABS = ['moves', 'review', 'audit', 'proof'] as const;

export type Tab = (typeof TABS)[number];

interface ReplayerProps extends MatchProps {
  replay: Replay;
  place: Place;
  setPlace: (place: Place) => void;
  tab: Tab;
  setTab: (tab: Tab) => void;
  documentTitle: string;
}

export function Replayer(props: ReplayerProps): ReactNode {
  const { match, ui, replay, place, setPlace, tab, setTab, documentTitle } = props;
  const t = useText('replay');
  const reviewText = useText('review');
  const { names } = useMatchText(match);
  const ending = useEnding(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const speaker = useSpeaker();
  const [source, setSource] = useState<ReviewSource>();
  const review = useReview(match, replay.game, source).data;
  const lines = useMemo(() => linesOf(withReview(framesBeforeBreak(replay), review)), [replay, review]);
  const playback = usePlayback(replay, lines, place, setPlace);
  const spot = { line: playback.line, step: playback.step };
  const frames = lines[spot.line]?.entries ?? [];
  const frame = frames[spot.step];
  if (!frame) return <MatchScreen />;

  const atEnd = replay.game === replay.games.length && spot.line === 0 && spot.step === replay.frames.length - 1;
  const clockOf = (seat: Seat): ReactNode => {
    const ms = frame.clocksMs?.[seat] ?? null;
    return ms !== null && <ClockFace name={names[seat]} ms={ms} />;
  };

  const board = {
    game: replay.game,
    step: stepInGame(lines, spot),
    lastStep: replay.frames.length - 1,
    show: (game: number, step: number) => playback.select({ game, line: 0, step }),
  };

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
          toAct={frames[spot.step + 1]?.step?.seat ?? null}
          ending={atEnd ? ending : null}
          actions={NO_ACTIONS}
          onAction={async () => false}
          seatExtras={[clockOf(0), clockOf(1)]}
          onSound={speaker.play}
        />
      }
      controls={<PlaybackControls playback={playback} />}
    >
      <GameChooser
        ui={ui}
        names={names}
        replay={replay}
        game={place.game}
        onChoose={(game) => setPlace({ game, line: 0, step: 0 })}
      />
      <Segmented
        label={t('tabs.label')}
        value={tab}
        options={TABS.map((value) => ({ value, label: value === 'review' ? reviewText('title') : t(`tabs.${value}`) }))}
        onChange={setTab}
      />
      {tab === 'review' && (
        <OnDemand>
          <ReviewPanel
            match={match}
            game={replay.game}
            lines={lines}
            spot={spot}
            onSelect={playback.select}
            source={source}
            onSource={setSource}
          />
        </OnDemand>
      )}
      {(tab === 'moves' || tab === 'review') && (
        <>
          <MoveList
            ui={ui}
            names={names}
            lines={lines}
            current={spot}
            onSelect={playback.select}
            ending={replay.unplayed !== null && <BreakOff match={match} replay={replay} />}
          />
          <Alternatives kind={match.kind} lines={lines} spot={spot} onSelect={playback.select} />
          <Findings match={match} findings={frame.findings} />
          <Repetition match={match} replay={replay} onSelect={(step) => playback.select({ line: 0, step })} />
        </>
      )}
      {tab === 'audit' && (
        <OnDemand>
          <MatchTrail match={match} board={board} />
        </OnDemand>
      )}
      {tab === 'proof' && <ProofTab match={match} />}
      <BoardTools>
        <OrientationButtons {...orientation} />
        <SoundButton {...speaker} />
        <RulesButton kind={match.kind} variant={match.variant} />
      </BoardTools>
      <RecordDetails match={match} replay={replay} spot={spot} position={<ui.PositionDetails view={frame.view} />} />
    </BoardPage>
  );
}
