import type { Params, Refusal, Sentence } from '@scorebook/games-core';
import { refuse, type FaultCode } from './refusals';

/** A line of the file, from 1, and the event on it if there is one. */
export interface Place {
  readonly line: number;
  readonly position?: number;
  readonly stream?: string;
  readonly type?: string;
}

export interface Fault extends Sentence {
  readonly code: string;
  /** Null where the fault lies between the file and a receipt. */
  readonly line: number | null;
  readonly position: number | null;
  readonly stream: string | null;
  readonly type: string | null;
}

/** Ends a check, from however deep inside it. */
export class Damage extends Error {
  readonly fault: Fault;

  constructor(place: Place | null, code: FaultCode, params?: Params, hungarianParams?: Params) {
    const { message, hungarian } = refuse(code, params, hungarianParams).refusal;
    super(message);
    const { line = null, position = null, stream = null, type = null } = place ?? {};
    this.fault = { code, line, position, stream, type, message, hungarian };
  }
}

export function againstRules(place: Place, { message, hungarian }: Refusal): Damage {
  return new Damage(place, 'against-rules', { reason: message }, { reason: hungarian });
}
