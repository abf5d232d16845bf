import { formatOf, refuse, stateWith, type TournamentState } from '@scorebook/domain';
import type { FormatRules } from '@scorebook/formats';
import { ok, type Result } from '@scorebook/games-core';

/** The tournament as one draft is to see it, with some of its format's open rules eased. Nothing is recorded. */
export function withDraftRules(state: TournamentState, rules: Partial<FormatRules>): Result<TournamentState> {
  const own = formatOf(state).rules;
  if (Object.keys(rules).some((name) => !own[name]?.open)) return refuse('not-in-this-format');
  return ok(stateWith(state, { rules: { ...state.rules, ...rules } }));
}
