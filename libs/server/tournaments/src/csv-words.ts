import { catalogue } from '@scorebook/messages';
import type { English } from './messages';

export const csvWord = catalogue<English, 'tournaments-csv'>('tournaments-csv');
