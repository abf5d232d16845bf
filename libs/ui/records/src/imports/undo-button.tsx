import { ConfirmButton } from '@scorebook/ui-page';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { undoImport } from './api';
import type { ImportQueue } from './import-queue';

export function UndoButton({ queue, id, name }: { queue: ImportQueue; id: string; name: string }): ReactNode {
  const t = useText('imports');
  return (
    <ConfirmButton
      size="small"
      icon={<Undo2 />}
      label={t('undo.label')}
      question={t('undo.question', { name })}
      consequence={t('undo.consequence')}
      perform={async () => {
        await undoImport(id);
        queue.markUndone(id);
      }}
    />
  );
}
