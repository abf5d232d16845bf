import { refuser } from '@scorebook/games-core';
import type { English } from './messages';

export const refuse = refuser<English, 'swiss'>('swiss', { 'acceleration-needs-scoring': 'rule' });
