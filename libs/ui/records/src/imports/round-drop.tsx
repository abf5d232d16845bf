import type { Tournament } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Dialog, FileDrop, Stack } from '@scorebook/ui-kit';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { JobBody, JobList } from './job-list';
import { useImportQueue } from './use-import-queue';

/** The drop zone may lie below a long list of boards, so the whole page takes files. */
function usePageDrop(take: (files: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent) => {
    const { dataTransfer, defaultPrevented, type } = event;
    if (defaultPrevented || !dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop' && !document.querySelector('dialog[open]')) take([...dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** The import, from a tournament's console. Each game finds its board by itself. */
export function RoundDrop({ tournament: { id, kind, variant } }: { tournament: Tournament }): ReactNode {
  const t = useText('imports');
  const common = useText('common');
  const [queue, jobs] = useImportQueue(`${useSession().viewer?.id} ${id}`);
  const [open, setOpen] = useState(false);
  const only = jobs.length === 1 ? jobs[0] : undefined;
  usePageDrop(take);

  function take(files: File[]): void {
    queue.add(files, { kind, variant });
    setOpen(files.length > 0);
  }

  function close(): void {
    for (const job of jobs) if (job.phase !== 'importing') queue.remove(job.id);
    setOpen(false);
  }

  return (
    <>
      <FileDrop multiple label={t('console.drop')} hint={t('console.hint')} onFiles={take} />
      <Dialog open={open} title={only?.file.name ?? t('title')} closeLabel={common('close')} onClose={close}>
        <Stack>{only ? <JobBody queue={queue} job={only} /> : <JobList queue={queue} jobs={jobs} />}</Stack>
      </Dialog>
    </>
  );
}
