import type { Match } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import type { GameUi } from '@scorebook/ui-boards';
import { Notice } from '@scorebook/ui-kit';
import { FormDialog, Loaded } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { readSheet, useReading } from './api';
import { gameOf, splice } from './edits';
import type { Editor } from './use-editing';

interface SetUpDialogProps {
  match: Match;
  ui: GameUi;
  names: BySeat<string>;
  bottom: Seat;
  editor: Editor;
  /** The position goes before this entry, or in its place if that is a position too. */
  at: number;
  onClose: () => void;
}

export function SetUpDialog({ match, ui, names, bottom, editor, at, onClose }: SetUpDialogProps): ReactNode {
  const t = useText('sheets');
  const replaced = Number(gameOf(editor).entries[at]?.type === 'set-up');
  const place = { game: editor.cursor.game + 1, before: at + replaced, typed: '' };
  const start = useReading(match.id, match.version, { ...place, sheet: editor.sheet });

  const setUp = useMutation({
    mutationFn: async (position: string) => {
      const edited = splice(editor, at, replaced, [{ type: 'set-up', position }], null);
      const fault = (await readSheet(match.id, { ...place, sheet: edited.sheet })).rows[at]?.fault;
      if (fault) return fault;
      editor.edit(() => edited);
      onClose();
      return null;
    },
  });

  return (
    <FormDialog
      title={t(at === 0 ? 'setUp.startTitle' : 'setUp.title')}
      status={setUp}
      submitLabel={t('setUp.submit')}
      incomplete={!start.data}
      onCancel={onClose}
      onSubmit={(field) => field('position') && setUp.mutate(field('position'))}
    >
      <Loaded query={start}>
        {({ view, lost }) => <ui.PositionEditor name="position" {...{ view, names, bottom }} turnPasses={lost} />}
      </Loaded>
      {setUp.data && <Notice tone="danger">{setUp.data}</Notice>}
    </FormDialog>
  );
}
