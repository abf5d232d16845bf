import type { Message } from '@scorebook/messages';
import type { Place } from '../../fault';
import type { Entry } from '../../files/event-reader';
import type { English } from '../../messages';
import { placeOf } from '../entries';

export type RemarkCode = keyof English['pairing-remark'];

export interface Particulars {
  readonly round?: number;
  /** Of several rounds. */
  readonly lastRound?: number;
  readonly board?: number;
  readonly players?: readonly string[];
  /** The event's actor, unless it names another author. */
  readonly by?: string;
}

export interface Noted extends Particulars, Place {
  readonly code: RemarkCode;
  readonly by: string;
  readonly at: string;
}

/** Something about a tournament's pairings that is no fault, and that its players may want to know. */
export interface PairingRemark extends Omit<Noted, 'code'>, Message {
  readonly tournament: { readonly id: string; readonly label: string | null };
}

export function noted(entry: Entry, code: RemarkCode, particulars: Particulars = {}): Noted {
  return { code, ...placeOf(entry), at: entry.body.at, ...particulars, by: particulars.by ?? entry.body.actor };
}

/** Names come at the end of a backup, so they are put in last. */
export function labelled(remark: Noted, id: string, labels: ReadonlyMap<string, string>): PairingRemark {
  const { round = 0, lastRound = round, board = 0, players = [], by, stream = '' } = remark;
  const nameOf = (person = ''): string => labels.get(person) ?? person;
  const [first, second] = [nameOf(players[0]), nameOf(players[1])];
  const rounds = round && lastRound - round + 1;
  return {
    ...remark,
    catalogue: 'pairing-remark',
    params: { round, lastRound, rounds, board, first, second, by: nameOf(by) },
    tournament: { id, label: labels.get(stream) ?? null },
  };
}
