import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Badge, Button, Field, Muted, Row } from '@scorebook/ui-kit';
import { FormDialog, Loaded } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { CornerLeftUp, Folder, HardDrive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './laptop.module.css';

/** Copying a large club to a slow stick outlasts an ordinary request. */
const COPY_MS = 300_000;
/** For a stick that is plugged in while this is open. */
const RECHECK_MS = 3000;

/** A browser tells a page no path, so the server lists the folders. */
export function FolderDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText('laptop');
  const [path, setPath] = useState<string>();
  const [typed, setTyped] = useState('');
  const folders = useQuery({
    ...routeQuery('GET /laptop/folders', { query: { path }, follows: [] }),
    refetchInterval: path === undefined && RECHECK_MS,
  });
  const choose = useWrite(
    (chosen: string) => write('PUT /laptop/second-folder', { body: { path: chosen }, timeoutMs: COPY_MS }),
    onClose,
  );

  function enter(folder?: string): void {
    setPath(folder);
    setTyped(folder ?? '');
    choose.reset();
  }

  return (
    <FormDialog
      title={t('folder.title')}
      status={choose}
      submitLabel={t('folder.use')}
      incomplete={typed.trim() === ''}
      // Windows copies a path in quotation marks.
      onSubmit={() => choose.mutate(typed.trim().replace(/^"(.+)"$/, '$1'))}
      onCancel={onClose}
    >
      <Field label={t('folder.path')} hint={t('folder.typed')}>
        <input value={typed} spellCheck={false} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      {path !== undefined && (
        <Row>
          <Button size="small" onClick={() => enter()}>
            <HardDrive />
            {t('folder.drives')}
          </Button>
          <Button size="small" onClick={() => enter(folders.data?.parent ?? undefined)}>
            <CornerLeftUp />
            {t('folder.up')}
          </Button>
        </Row>
      )}
      <Loaded query={folders}>
        {({ items }) =>
          items.length === 0 ? (
            <Muted>{t('folder.empty')}</Muted>
          ) : (
            <ul className={styles.folders}>
              {items.map((item) => (
                <li key={item.path}>
                  <Button variant="quiet" onClick={() => enter(item.path)}>
                    {path === undefined && !item.sameDisk ? <HardDrive /> : <Folder />}
                    <span>{item.name}</span>
                    {path === undefined && !item.sameDisk && <Badge tone="accent">{t('folder.otherDisk')}</Badge>}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
