import { createContext, type Context } from 'react';
import type { ConnectionState } from './live-feed';

/** For the pages that have no header to show it. */
export const ConnectionContext: Context<ConnectionState> = createContext<ConnectionState>('connecting');
