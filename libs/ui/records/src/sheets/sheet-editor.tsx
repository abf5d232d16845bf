import type { Action, MatchSheet } from '@scorebook/contracts';
import { withSeat, type BySeat } from '@scorebook/games-core';
import { Unreachable } from '@scorebook/ui-api';
import { Button, Notice, Segmented, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { BoardPage, BoardTools, OrientationButtons, useOrientation, type MatchProps } from '@scorebook/ui-play';
import { useMatchText } from '@scorebook/ui-text';
import { LayoutGrid, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { gameOf } from './edits';
import { EntryList } from './entry-list';
import { EntryPanel } from './entry-panel';
import { GameFields, OpenerField } from './game-fields';
import { SavePanel } from './save-panel';
import { SetUpDialog } from './set-up-dialog';
import { DraftConflict, SheetTools } from './sheet-tools';
import type { Transcription } from './use-transcription';

const NO_ACTIONS: BySeat<readonly Action[]> = [[], []];
/** For so many entries the game's settings stand above the field, where they are not overlooked. */
const SETTINGS_FIRST_UNTIL = 2;

interface SheetEditorProps extends MatchProps {
  stored: MatchSheet;
  work: Transcription;
  /** Why the latest changes have not been checked. */
  error: unknown;
}

export function SheetEditor({ match, ui, stored, work, error }: SheetEditorProps): ReactNode {
  const t = useText('sheets');
  const game = useTranslations(ui.kind);
  const { names, title } = useMatchText(match);
  const orientation = useOrientation(match, ui.mirrorable);
  const [setUpAt, setSetUpAt] = useState<number | null>(null);
  const { editor, reading, draft } = work;
  const { toAct } = reading;
  const { entries } = gameOf(editor);
  const failure = error ?? (draft.status === 'failed' ? draft.error : null);
  const isBeginning = entries.length < SETTINGS_FIRST_UNTIL;
  const settings = (
    <>
      <OpenerField {...{ stored, names, work }} />
      {stored.notations.length > 1 && (
        <Segmented
          label={t('notation')}
          value={work.notation}
          options={stored.notations.map((value) => ({ value, label: game(`sheet.notations.${value}`) }))}
          onChange={work.setNotation}
        />
      )}
    </>
  );
  const startHint = entries.length === 0 && game.has(`sheet.starts.${match.variant}`);

  return (
    <BoardPage
      match={match}
      documentTitle={t('title', { title })}
      notice={draft.status === 'conflict' && <DraftConflict work={work} />}
      board={
        <ui.Table
          key={reading.of.game}
          transcribing
          view={reading.view}
          names={names}
          bottom={orientation.bottom}
          mirrored={orientation.mirrored}
          toAct={toAct}
          actions={toAct === null ? NO_ACTIONS : withSeat(NO_ACTIONS, toAct, reading.actions)}
          onAction={async (_, { move }) => {
            if (work.current) work.play(String(move));
            return work.current;
          }}
        />
      }
      controls={
        <Stack gap="s">
          {startHint && <Notice>{game(`sheet.starts.${match.variant}`)}</Notice>}
          {isBeginning && settings}
          <EntryPanel {...{ ui, names, work }} variant={match.variant} onSetUp={setSetUpAt} />
        </Stack>
      }
    >
      {failure instanceof Unreachable ? (
        <Notice tone="warning">{t('offline')}</Notice>
      ) : (
        <ErrorNotice error={failure} />
      )}
      <EntryList kind={match.kind} names={names} work={work} />
      <BoardTools>
        <Button variant="quiet" data-repeatable onClick={editor.undo}>
          <Undo2 />
          {t('undo')}
        </Button>
        <Button variant="quiet" onClick={() => setSetUpAt(editor.cursor.at ?? entries.length)}>
          <LayoutGrid />
          {t('setUp.open')}
        </Button>
        <OrientationButtons {...orientation} />
      </BoardTools>
      <GameFields {...{ match, names, work }} />
      <SavePanel {...{ match, stored, work }} />
      {!isBeginning && settings}
      <SheetTools {...{ match, stored, work }} />
      {setUpAt !== null && (
        <SetUpDialog
          {...{ match, ui, names, editor }}
          bottom={orientation.bottom}
          at={setUpAt}
          onClose={() => setSetUpAt(null)}
        />
      )}
    </BoardPage>
  );
}
