import type { Match, MatchNotes } from '@scorebook/contracts';
import { isEmpty } from '@scorebook/study';
import { apiUrl, useHasRole, write } from '@scorebook/ui-api';
import { Button, buttonClass, Card, Choice, Muted, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton } from '@scorebook/ui-page';
import { Download, Trash2 } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useText } from '../messages';
import { BLANK, type Notebook } from './notebook';

interface SharingProps {
  match: Match;
  notebook: Notebook;
  /** Others' notes on the game that is shown. */
  shared: MatchNotes['shared'];
  /** The authors whose notes are switched off. */
  hidden: readonly string[];
  onHidden(hidden: string[]): void;
}

/** Whose notes are on the board, who may read one's own, and the file that has them all. */
export function Sharing({ match, notebook, shared, hidden, onHidden }: SharingProps): ReactNode {
  const t = useText('study');
  const own = useSyncExternalStore(notebook.subscribe, notebook.current, notebook.current);
  const isArbiter = useHasRole('arbiter');
  const hasOwn = !isEmpty(own.notes);
  if (!hasOwn && shared.length === 0) return null;
  const file = (
    <>
      <Download />
      {t('download')}
    </>
  );

  return (
    <Card title={t('notes')}>
      <Stack gap="s">
        {shared.map(({ author: { id, name } }) => (
          <Row key={id} justify="between">
            <Choice
              type="checkbox"
              label={t('showShared', { name: name ?? '' })}
              checked={!hidden.includes(id)}
              onChange={({ target }) =>
                onHidden(target.checked ? hidden.filter((each) => each !== id) : [...hidden, id])
              }
            />
            {isArbiter && (
              <ConfirmButton
                size="small"
                label={t('unshare.label')}
                question={t('unshare.question')}
                consequence={t('unshare.consequence', { name: name ?? '' })}
                perform={() =>
                  write('DELETE /matches/{id}/shared-notes/{player}', { path: { id: match.id, player: id } })
                }
              />
            )}
          </Row>
        ))}
        {hasOwn && own.status === 'local' && <Muted>{t('signInToKeep')}</Muted>}
        {hasOwn && own.status !== 'local' && (
          <Choice
            type="checkbox"
            label={t('share')}
            hint={t(own.shared ? 'sharedHint' : 'privateHint')}
            checked={own.shared}
            onChange={({ target }) => notebook.change({ shared: target.checked })}
          />
        )}
        <Row>
          {own.status === 'unsaved' && (
            <Button size="small" disabled>
              {file}
            </Button>
          )}
          {own.status === 'saved' && (
            <a
              className={buttonClass({ size: 'small' })}
              href={apiUrl('GET /matches/{id}/notes/download', { path: { id: match.id } })}
              download
            >
              {file}
            </a>
          )}
          {hasOwn && (
            <ConfirmButton
              size="small"
              variant="quiet"
              icon={<Trash2 />}
              label={t('clear.label')}
              question={t('clear.question')}
              consequence={t('clear.consequence')}
              perform={async () => notebook.change({ notes: BLANK.notes, shared: false })}
            />
          )}
        </Row>
      </Stack>
    </Card>
  );
}
