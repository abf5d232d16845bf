import { holds, type Actor, type HandResult, type MatchEvent, type MatchState } from '@scorebook/domain';
import { ok, otherSeat, type BySeat, type Result } from '@scorebook/games-core';
import { refuseResult } from './refusals';

export const REPORT_ANSWERS = ['confirm', 'dispute', 'withdraw', 'reject'] as const;
export type ReportAnswer = (typeof REPORT_ANSWERS)[number];

/**
 * Limits on a player's unconfirmed reports. They are higher than for challenges, since an evening of blitz is reported
 * in one go.
 */
const MOST_OPEN = { toOne: 10, inAll: 30 } as const;

/** A stored match, with its players as they are known after any merges. */
export interface SeatedMatch {
  readonly state: MatchState;
  readonly players: BySeat<string>;
}

/** In their own game an official is a player like any other. */
export function answersOpenTo({ state: { report }, players }: SeatedMatch, actor: Actor): ReportAnswer[] {
  if (!report) return [];
  if (players[report.seat] === actor.id) return ['withdraw'];
  if (players.includes(actor.id)) return report.disputed ? ['confirm'] : ['confirm', 'dispute'];
  return holds(actor, 'arbiter') ? ['confirm', 'reject'] : [];
}

export function confirmReport({ winner, score, playedOn, order }: HandResult): MatchEvent[] {
  return [
    { type: 'match.report-confirmed', data: {} },
    {
      type: 'match.result-entered',
      data: { winner, score, playedOn, order, note: null, ownMatch: false, byHand: true },
    },
  ];
}

/** Gives the report if this answer is to be recorded, and null if the same answer is on record already. */
export function checkAnswer(seated: SeatedMatch, answer: ReportAnswer, actor: Actor): Result<MatchState['report']> {
  const { report, claim } = seated.state;
  if (!report) return answer === 'confirm' && claim ? ok(null) : refuseResult('report-settled');
  if (answer === 'dispute' && report.disputed && seated.players[otherSeat(report.seat)] === actor.id) return ok(null);
  return answersOpenTo(seated, actor).includes(answer) ? ok(report) : refuseResult('report-not-yours-to-answer');
}

export function turnDownReport(answer: Exclude<ReportAnswer, 'confirm'>): MatchEvent[] {
  if (answer === 'dispute') return [{ type: 'match.report-disputed', data: {} }];
  return [{ type: 'match.report-closed', data: { cause: answer === 'reject' ? 'rejected' : 'withdrawn' } }];
}

/** `open` are the reporter's own that are unconfirmed, the disputed among them. */
export function checkMayReport(opponent: string, open: readonly SeatedMatch[]): Result<unknown> {
  const { toOne, inAll } = MOST_OPEN;
  if (open.filter(({ players }) => players.includes(opponent)).length >= toOne)
    return refuseResult('too-many-reports-to-member', { most: toOne });
  return open.length >= inAll ? refuseResult('too-many-reports', { most: inAll }) : ok(null);
}
