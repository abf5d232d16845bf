import { useQueryClient } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { sendFile } from './api';
import { ImportQueue } from './import-queue';
import type { ImportJob } from './job';

/** A queue outlives its screen, so that its reports are still there after a look at one of their matches. */
const queues = new Map<string, ImportQueue>();

/** Those who give the same `name` share the queue. */
export function useImportQueue(name: string): [ImportQueue, readonly ImportJob[]] {
  const client = useQueryClient();
  const locale = useLocale();
  const [queue] = useState(() => {
    const kept = queues.get(name) ?? new ImportQueue(sendFile, () => void client.invalidateQueries());
    queues.set(name, kept);
    return kept;
  });
  // The server words a preview, and the club may have changed since the screen was last open.
  useEffect(() => queue.recheck(), [queue, locale]);
  return [queue, useSyncExternalStore(queue.subscribe, queue.current, queue.current)];
}
