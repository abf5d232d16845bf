import type { Laptop } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Button, Card, Facts, Muted, Notice, Row } from '@scorebook/ui-kit';
import { ConfirmButton, ErrorNotice } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { Save, Usb } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { FolderDialog } from './folder-dialog';
import styles from './laptop.module.css';

export function FolderCard({ folder }: { folder: Laptop['secondFolder'] }): ReactNode {
  const t = useText('laptop');
  const [choosing, setChoosing] = useState(false);
  return (
    <Card title={t('folder.title')}>
      {folder ? (
        <Chosen folder={folder} onChange={() => setChoosing(true)} />
      ) : (
        <>
          <p>{t('folder.none')}</p>
          <Row>
            <Button variant="primary" onClick={() => setChoosing(true)}>
              <Usb />
              {t('folder.choose')}
            </Button>
          </Row>
        </>
      )}
      <Muted>{t('folder.private')}</Muted>
      {choosing && <FolderDialog onClose={() => setChoosing(false)} />}
    </Card>
  );
}

interface ChosenProps {
  folder: NonNullable<Laptop['secondFolder']>;
  onChange: () => void;
}

function Chosen({ folder: { path, latest, fault, sameDisk }, onChange }: ChosenProps): ReactNode {
  const t = useText('laptop');
  const formats = useFormats();
  const copy = useWrite(() => write('POST /club/backups'));
  const missing = fault === 'no-folder' && latest === null;
  return (
    <>
      <p className={styles.path}>{path}</p>
      {!missing && <Facts items={[[t('folder.latest'), latest ? formats.dateTime(latest) : t('folder.noCopy')]]} />}
      {fault && (
        <Notice tone="warning">
          {t(missing ? 'folder.missing' : fault === 'disk-full' ? 'folder.full' : 'folder.failed')}
        </Notice>
      )}
      {sameDisk && <Notice tone="warning">{t('folder.sameDisk')}</Notice>}
      <ErrorNotice error={copy.error} />
      <Row>
        <Button variant="primary" disabled={copy.isPending} onClick={() => copy.mutate()}>
          <Save />
          {t('folder.copyNow')}
        </Button>
        <Button onClick={onChange}>{t('folder.change')}</Button>
        <ConfirmButton
          harmless
          label={t('folder.forget')}
          question={t('folder.forgetQuestion')}
          consequence={t('folder.forgetText')}
          perform={() => write('PUT /laptop/second-folder', { body: { path: null } })}
        />
      </Row>
    </>
  );
}
