import type { MatchNotes, Replay, ReviewSource } from '@scorebook/contracts';
import type { Seat } from '@scorebook/games-core';
import { MatchTrail } from '@scorebook/ui-audit';
import { freePlayOf, positionOfView } from '@scorebook/study';
import { LinkButton, Segmented } from '@scorebook/ui-kit';
import { analysisUrl } from '@scorebook/ui-page';
import {
  BoardPage,
  BoardTools,
  ClockFace,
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
import { Pencil } from 'lucide-react';
import { lazy, useMemo, useState, type ReactNode } from 'react';
import { withFileArrows, withNotes } from '../board/frames';
import { NoteEditor } from '../board/note-editor';
import { PanelBody } from '../board/panel-body';
import { PANELS } from '../board/panels';
import { StudyTable } from '../board/study-table';
import { useStudy, useTree } from '../board/use-study';
import { Sharing } from '../notes/sharing';
import { useNotebook } from '../notes/use-notes';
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

export const TABS = ['moves', 'review', ...PANELS.map(({ id }) => id), 'audit', 'proof'] as const;

export type Tab = (typeof TABS)[number];

interface ReplayerProps extends MatchProps {
  replay: Replay;
  notes: MatchNotes;
  place: Place;
  setPlace: (place: Place) => void;
  tab: Tab;
  setTab: (tab: Tab) => void;
  documentTitle: string;
}

export function Replayer(props: ReplayerProps): ReactNode {
  const { match, ui, replay, notes, place, setPlace, tab, setTab, documentTitle } = props;
  const t = useText('replay');
  const reviewText = useText('review');
  const studyText = useText('study');
  const { names } = useMatchText(match);
  const ending = useEnding(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const speaker = useSpeaker();
  const [source, setSource] = useState<ReviewSource>();
  const review = useReview(match, replay.game, source).data;
  const { kind, variant } = match;
  const [hidden, setHidden] = useState<string[]>([]);
  const shared = useMemo(() => notes.shared.filter(({ game }) => game === replay.game), [notes, replay.game]);
  const frames = useMemo(() => {
    const rules = freePlayOf(kind);
    return shared
      .filter(({ author }) => !hidden.includes(author.id))
      .reduce(
        (earlier, { author, notes: theirs }) => withNotes(earlier, theirs, { rules, author: author.name ?? '' }).frames,
        withFileArrows(withReview(framesBeforeBreak(replay), review)),
      );
  }, [kind, replay, review, shared, hidden]);
  const notebook = useNotebook(match.id, replay.game, notes);
  const tree = useTree({ kind, variant, frames, notebook });
  const { lines } = tree;
  const playback = usePlayback(replay, lines, place, setPlace);
  const spot = { line: playback.line, step: playback.step };
  const study = useStudy(tree, spot, playback.select);
  const { frame } = study;
  if (!frame) return <MatchScreen />;

  const atEnd = replay.game === replay.games.length && spot.line === 0 && spot.step === replay.frames.length - 1;
  const clockOf = (seat: Seat): ReactNode => {
    const ms = frame.clocksMs?.[seat] ?? null;
    return ms !== null && <ClockFace name={names[seat]} ms={ms} />;
  };

  const panel = PANELS.find(({ id }) => id === tab);
  const labelOf = (each: Tab): string => {
    if (each === 'review') return reviewText('title');
    return each === 'moves' || each === 'audit' || each === 'proof' ? t(`tabs.${each}`) : studyText(`panels.${each}`);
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
        <StudyTable
          key={replay.game}
          ui={ui}
          study={study}
          names={names}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          ending={atEnd ? ending : null}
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
        options={TABS.map((value) => ({ value, label: labelOf(value) }))}
        columns={3}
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
      {panel && <PanelBody key={panel.id} panel={panel} study={study} matchId={match.id} />}
      {tab !== 'audit' && tab !== 'proof' && (
        <>
          <MoveList
            ui={ui}
            names={names}
            lines={lines}
            current={spot}
            onSelect={playback.select}
            ending={replay.unplayed !== null && <BreakOff match={match} replay={replay} />}
          />
          <NoteEditor study={study} ofMovesOnly={ui.moveList === 'turns'}>
            <Alternatives kind={kind} lines={lines} spot={spot} onSelect={playback.select} />
          </NoteEditor>
          <Findings match={match} findings={frame.findings} />
          <Repetition match={match} replay={replay} onSelect={(step) => playback.select({ line: 0, step })} />
          <Sharing {...{ match, notebook, shared, hidden }} onHidden={setHidden} />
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
        <LinkButton variant="quiet" href={analysisUrl(positionOfView(kind, variant, (study.noted ?? frame).view))}>
          <Pencil />
          {studyText('title')}
        </LinkButton>
      </BoardTools>
      <RecordDetails match={match} replay={replay} spot={spot} position={<ui.PositionDetails view={frame.view} />} />
    </BoardPage>
  );
}
