import { chooseGame } from '@scorebook/domain';
import { ok, type Result } from '@scorebook/games-core';
import type { PositionRequest, Question } from './reader';
import { readerOf } from './readers';

/** Refuses an unknown game or variant, and a position that is impossible, with the game's own reason. */
export function questionAbout(
  request: PositionRequest & { readonly kind: string },
): Result<Question & { readonly variant: string }> {
  const chosen = chooseGame({ kind: request.kind, variant: request.variant, length: 1 });
  if (!chosen.ok) return chosen;
  const { variant } = chosen.value.settings;
  const question = readerOf(request.kind).ask(variant, request);
  return question.ok ? ok({ ...question.value, variant }) : question;
}
