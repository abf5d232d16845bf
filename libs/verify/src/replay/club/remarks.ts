import { belongsTo, idOf, streamOf, tournament } from '@scorebook/domain';
import { catalogue, type Message, type MessageParams } from '@scorebook/messages';
import { prizeList } from '@scorebook/prizes';
import type { Place } from '../../fault';
import type { English } from '../../messages';

const say = catalogue<English, 'remark'>('remark');

/** Something that an honest club may record, but that a member would want to ask about. */
export interface Remark extends Message, Place {
  /** The name of its tournament or season, once the file has given it. */
  readonly label: string | null;
}

export function remark(
  { line, position, stream, type }: Place,
  code: keyof English['remark'],
  params?: MessageParams,
): Remark {
  return { ...say(code, params), line, position, stream, type, label: null };
}

export function withLabel(said: Remark, labels: ReadonlyMap<string, string>): Remark {
  const { stream = '' } = said;
  return {
    ...said,
    label: labels.get(belongsTo(prizeList, stream) ? streamOf(tournament, idOf(stream)) : stream) ?? null,
  };
}
