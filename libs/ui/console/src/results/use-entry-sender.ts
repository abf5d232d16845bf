import { useSession } from '@scorebook/ui-api';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { isPending, useKeptEntries } from './kept-entries';
import { EntrySender } from './send-entries';

/** Runs on every page, so that kept results are saved wherever the arbiter comes back. */
export function useEntrySender(): void {
  const client = useQueryClient();
  const [sender] = useState(() => new EntrySender(client));
  const { viewer } = useSession();
  const { entries } = useKeptEntries();
  const unsaved = entries.some((entry) => isPending(entry, viewer?.id));

  useEffect(() => {
    if (unsaved) void sender.run();
  }, [sender, unsaved, entries, viewer]);

  // A private window forgets what it kept, and no page loads while the server is away.
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);
}
