import type { Refusal } from '@scorebook/games-core';
import { catalogue, type Message, type MessageParams } from '@scorebook/messages';
import type { English } from './messages';

export type FaultCode = keyof English['verify'];

const say = catalogue<English, 'verify'>('verify');

/** A line of the file, from 1, and the event on it if there is one. */
export interface Place {
  readonly line: number;
  readonly position?: number;
  readonly stream?: string;
  readonly type?: string;
}

export interface Fault extends Message {
  /** Null where the fault lies between the file and a receipt. */
  readonly line: number | null;
  readonly position: number | null;
  readonly stream: string | null;
  readonly type: string | null;
}

/** Ends a check, from however deep inside it. */
export class Damage extends Error {
  readonly fault: Fault;

  constructor(place: Place | null, code: FaultCode, params?: MessageParams) {
    super(code);
    const { line = null, position = null, stream = null, type = null } = place ?? {};
    this.fault = { ...say(code, params), line, position, stream, type };
  }
}

export function againstRules(place: Place, reason: Refusal): Damage {
  return new Damage(place, 'against-rules', { reason });
}
