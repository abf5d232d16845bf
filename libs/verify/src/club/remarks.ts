import { catalogue, type Message, type MessageParams } from '@scorebook/messages';
import type { Place } from '../fault';
import type { English } from '../messages';

const say = catalogue<English, 'remark'>('remark');

/** Something that an honest club may record, but that a member would want to ask about. */
export interface Remark extends Message, Place {}

export function remark(
  { line, position, stream, type }: Place,
  code: keyof English['remark'],
  params?: MessageParams,
): Remark {
  return { ...say(code, params), line, position, stream, type };
}
