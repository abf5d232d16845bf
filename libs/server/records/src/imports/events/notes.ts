import { catalogue, type MessageParams } from '@scorebook/messages';
import type { English } from '../../messages';
import type { Problem } from '../source/source';

const note = catalogue<English, 'imported-event'>('imported-event');

export function eventNote(code: keyof English['imported-event'], line: number, params?: MessageParams): Problem {
  return { severity: code === 'same-player-twice' ? 'error' : 'warning', ...note(code, params), line };
}
