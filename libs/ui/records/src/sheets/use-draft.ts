import type { Sheet } from '@scorebook/contracts';
import { isRefusal, read, write } from '@scorebook/ui-api';
import { useEffect, useRef, useState } from 'react';

const RETRY_MS = 3000;

export interface Draft {
  readonly status: 'kept' | 'keeping' | 'failed' | 'conflict';
  readonly error: unknown;
  /** Ends a conflict, and gives the other device's sheet. The sheet in the editor is then kept over it. */
  catchUp(): Promise<Sheet | null>;
}

/** Sends each change to the server, one request at a time. */
export function useDraft(match: string, sheet: Sheet, firstRevision: number): Draft {
  const [kept, setKept] = useState({ sheet, revision: firstRevision });
  const [error, setError] = useState<unknown>(null);
  const sending = useRef(false);
  const conflict = isRefusal(error, 'sheet-draft-changed');
  const behind = kept.sheet !== sheet;

  useEffect(() => {
    if (!behind || conflict || sending.current) return;
    async function keep(): Promise<void> {
      sending.current = true;
      try {
        const { revision } = await write('PUT /matches/{id}/sheet/draft', {
          path: { id: match },
          body: { sheet, revision: kept.revision },
        });
        setKept({ sheet, revision });
        setError(null);
      } catch (failure) {
        setError(failure);
      }
      sending.current = false;
    }
    if (!error) return void keep();
    const timer = setTimeout(keep, RETRY_MS);
    return () => clearTimeout(timer);
  }, [match, sheet, kept, behind, conflict, error]);

  useEffect(() => {
    if (!behind) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [behind]);

  return {
    status: conflict ? 'conflict' : !behind ? 'kept' : error ? 'failed' : 'keeping',
    error,
    async catchUp() {
      const { draft, revision } = await read('GET /matches/{id}/sheet', { path: { id: match } });
      setKept((latest) => ({ sheet: draft ?? latest.sheet, revision }));
      setError(null);
      return draft;
    },
  };
}
