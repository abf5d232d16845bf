import type { BySeat } from '@scorebook/games-core';
import type { GamePosition } from '@scorebook/study';
import { useSession } from '@scorebook/ui-api';
import type { GameUi } from '@scorebook/ui-boards';
import { Button, Disclosure, Field, Muted, Segmented } from '@scorebook/ui-kit';
import { analysisUrl } from '@scorebook/ui-page';
import {
  BoardLayout,
  BoardTools,
  MoveList,
  OrientationButtons,
  RulesButton,
  SoundButton,
  useOrientation,
  useSpeaker,
} from '@scorebook/ui-play';
import { useGameText } from '@scorebook/ui-text';
import { Pencil } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useMemo, useState, type ReactNode } from 'react';
import { NoteEditor } from '../board/note-editor';
import { PanelBody } from '../board/panel-body';
import { PANELS } from '../board/panels';
import { StudyTable } from '../board/study-table';
import { useStudy, useTree } from '../board/use-study';
import { useText } from '../messages';
import { BLANK, Notebook } from '../notes/notebook';
import { draftKey } from '../notes/use-notes';
import { Alternatives } from '../replay/alternatives';
import { PlaybackControls } from '../replay/playback-controls';
import { usePlayback, type Place } from '../replay/use-playback';
import { GameSelect } from './game-select';
import { NotedMatches } from './noted-matches';
import { PositionDialog } from './position-dialog';

const ONE_GAME = { game: 1, games: { length: 1 } };

/** A board with no match behind it. What is tried on it lasts as long as the tab. */
export function FreeBoard({ ui, start, view }: { ui: GameUi; start: GamePosition; view: unknown }): ReactNode {
  const t = useText('study');
  const game = useGameText();
  const router = useRouter();
  const { viewer } = useSession();
  const { kind, variant } = start;
  const orientation = useOrientation(null, ui.mirrorable);
  const speaker = useSpeaker();
  const [notebook] = useState(
    () => new Notebook(draftKey(viewer?.id, `${kind}.${variant}.${start.text}`), BLANK, null),
  );
  const frames = useMemo(() => [{ step: null, view, findings: [] }], [view]);
  const tree = useTree({ kind, variant, frames, open: true, notebook });
  const { lines } = tree;
  const [place, setPlace] = useState<Place>({ game: 1, line: 0, step: 0 });
  const playback = usePlayback(ONE_GAME, lines, place, setPlace);
  const spot = { line: playback.line, step: playback.step };
  const study = useStudy(tree, spot, playback.select);
  const [editing, setEditing] = useState(false);
  const [listing, setListing] = useState(false);
  const [tab, setTab] = useState(useSearchParams().get('tab'));

  const tabs = [
    { value: 'moves', label: t('moves') },
    ...PANELS.map(({ id }) => ({ value: id, label: t(`panels.${id}`) })),
  ];
  const shown = tabs.find(({ value }) => value === tab)?.value ?? 'moves';
  const panel = PANELS.find(({ id }) => id === shown);
  const names: BySeat<string> = ui.blackStarts?.includes(variant) ? [t('black'), t('white')] : [t('white'), t('black')];

  return (
    <BoardLayout
      title={t('title')}
      details={game.variant(kind, variant)}
      documentTitle={t('title')}
      board={
        <StudyTable
          {...{ ui, study, names }}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          onSound={speaker.play}
        />
      }
      controls={<PlaybackControls playback={playback} />}
    >
      <BoardTools>
        <GameSelect kind={kind} variant={variant} />
        <Button variant="quiet" onClick={() => setEditing(true)}>
          <Pencil />
          {t('setUp.open')}
        </Button>
      </BoardTools>
      <Segmented label={t('tabs')} value={shown} options={tabs} onChange={setTab} />
      {panel && <PanelBody key={panel.id} panel={panel} study={study} matchId={null} />}
      <MoveList {...{ ui, names, lines }} current={spot} onSelect={playback.select} />
      <NoteEditor study={study} ofMovesOnly={ui.moveList === 'turns'}>
        <Alternatives {...{ kind, lines, spot }} onSelect={playback.select} />
      </NoteEditor>
      <BoardTools>
        <OrientationButtons {...orientation} />
        <SoundButton {...speaker} />
        <RulesButton kind={kind} variant={variant} />
      </BoardTools>
      <Disclosure summary={t('sharePosition')}>
        <Field label={t('link')}>
          <input
            readOnly
            value={location.origin + analysisUrl(study.position)}
            onFocus={({ target }) => target.select()}
          />
        </Field>
        <ui.PositionDetails view={study.board.view} />
      </Disclosure>
      {viewer && (
        <Disclosure summary={t('myNotes')} onToggle={setListing}>
          {listing && <NotedMatches />}
        </Disclosure>
      )}
      <Muted>{t('keptInTab')}</Muted>
      {editing && (
        <PositionDialog
          {...{ ui, names }}
          from={study.position}
          view={study.board.view}
          bottom={orientation.bottom}
          onCancel={() => setEditing(false)}
          onChoose={(position) => {
            setEditing(false);
            playback.rewind();
            router.push(analysisUrl(position));
          }}
        />
      )}
    </BoardLayout>
  );
}
