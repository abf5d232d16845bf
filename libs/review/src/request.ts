import { phaseOf, type Aggregate, type DomainEvent, type MatchState, type RecordedGame } from '@scorebook/domain';
import { ok, type Result } from '@scorebook/games-core';
import { canonicalJson, hashText } from '@scorebook/ledger';
import { refuseReview } from './refusals';

/** For each kind of game. */
const MOST_WAITING_REVIEWS = { club: 50, member: 5 } as const;

export interface ReviewRequest {
  /** The digest of the moves that are to be reviewed. */
  readonly record: string;
  /** Where it was asked for with all the games of this tournament. */
  readonly tournament?: string;
}

export type ReviewRequested = DomainEvent<'review.requested', ReviewRequest>;

/** Under its match's id. A stream of its own, since an engine's opinion is no part of the match. */
export const review: Aggregate<ReviewRequest, ReviewRequested> = { category: 'review', evolve: (_, { data }) => data };

export interface ReviewedMatch {
  readonly state: MatchState;
  readonly games: readonly RecordedGame[];
}

/** What a review of the match would be of. It changes with the moves, and not with a ruling on the result. */
export function reviewableRecord({ state, games }: ReviewedMatch): Result<string> {
  if (phaseOf(state) !== 'over') return refuseReview('review-in-play');
  const facts = games.map((game) => game.facts);
  if (!facts.some((each) => each.some((fact) => 'seat' in fact))) return refuseReview('nothing-to-review');
  return ok(hashText(canonicalJson({ kind: state.game.kind, settings: state.settings, facts })));
}

export interface ReviewOutlook {
  readonly hasEngine: boolean;
  /** The record of the match's review, unless there is none or it failed. */
  readonly reviewed: string | null;
  readonly waiting: { readonly club: number; readonly member: number };
}

/** Asking for what is done or under way changes nothing. */
export function requestReview(
  match: ReviewedMatch,
  { hasEngine, reviewed, waiting }: ReviewOutlook,
): Result<ReviewRequested | null> {
  const record = reviewableRecord(match);
  if (!record.ok) return record;
  if (reviewed === record.value) return ok(null);
  if (!hasEngine) return refuseReview('no-engine');
  const { club, member } = MOST_WAITING_REVIEWS;
  if (waiting.member >= member) return refuseReview('too-many-reviews', { most: member });
  if (waiting.club >= club) return refuseReview('review-queue-full', { most: club });
  return ok({ type: 'review.requested', data: { record: record.value } });
}
