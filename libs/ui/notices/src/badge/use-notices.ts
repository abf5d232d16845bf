import type { OwnNotice } from '@scorebook/contracts';
import { viewQuery } from '@scorebook/ui-api';
import { useQuery } from '@tanstack/react-query';

const UNHEARD = { position: -1, items: [] };

/** Undefined until it is known. It comes with the page's stream, and never costs a request of its own. */
export function useNotices(viewerId: string): OwnNotice[] | undefined {
  const view = viewQuery('GET /notices', {}, 'notices', viewerId);
  const { data } = useQuery({ ...view, initialData: UNHEARD, staleTime: 'static' });
  return data && data.position >= 0 ? data.items : undefined;
}
