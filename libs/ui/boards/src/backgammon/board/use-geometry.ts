import type { Seat } from '@scorebook/games-core';
import { useMemo, useSyncExternalStore } from 'react';
import type { Geometry } from './geometry';
import { UPRIGHT, WIDE } from './layout';

const UPRIGHT_PHONE = '(max-width: 600px) and (orientation: portrait)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(UPRIGHT_PHONE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useGeometry(bottom: Seat, mirrored: boolean): Geometry {
  const layout = useSyncExternalStore(
    subscribe,
    () => (matchMedia(UPRIGHT_PHONE).matches ? UPRIGHT : WIDE),
    () => WIDE,
  );
  return useMemo(() => ({ ...layout, bottom, mirrored }), [layout, bottom, mirrored]);
}
