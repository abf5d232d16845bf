import { lazy } from 'react';

// A live board does not need the proof, and has to load quickly on a hall's Wi-Fi.
export const MatchProof = lazy(async () => ({ default: (await import('./proof')).MatchProof }));
