import { lazy } from 'react';
import type { Witness as Loaded } from './witness';

// It brings Ed25519 with it, and no page should wait or fail for that.
export const Witness = lazy<typeof Loaded>(() =>
  import('./witness').then(
    (loaded) => ({ default: loaded.Witness }),
    () => ({ default: () => null }),
  ),
);
