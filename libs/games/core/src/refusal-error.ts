import type { Refusal } from './refusal';

/** Carries a refusal out of a handler, undoing whatever it had staged. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}
