import type { MessageParams } from '@scorebook/messages';
import { refuser, type Refusal, type RefusalKind } from './refusal';

/** Carries a refusal out of a handler, undoing whatever it had staged. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** As `refuser`, for refusals that are thrown. */
export function refusalErrors<English, Name extends keyof English & string>(
  catalogue: Name,
  kinds: Readonly<Record<keyof English[Name], RefusalKind>>,
): (code: keyof English[Name] & string, params?: MessageParams) => RefusalError {
  const refuse = refuser<English, Name>(catalogue, kinds);
  return (code, params) => new RefusalError(refuse(code, params).refusal);
}
