import { inPoints, isDecided, isSharedEvent, seatOf, winnerOf, type MatchState } from '@scorebook/domain';
import type { Seat } from '@scorebook/games-core';
import { bareEntry, peopleByRole, plainFields, type BareEntry, type Params } from './bare-entry';
import type { MatchStep } from './event-steps';

const RULINGS = [
  'match.result-entered',
  'match.result-upheld',
  'match.ruling-undone',
  'match.sheet-transcribed',
  'match.sheet-withdrawn',
];
const REPORTS = ['match.record-attached', 'match.game-imported', 'match.sheet-transcribed', 'match.entry-flagged'];

interface SeatFields {
  readonly seat?: Seat | null;
  readonly winner?: Seat | null;
  readonly stopped?: Seat | null;
  readonly running?: Seat | null;
  readonly cause?: string;
  readonly points?: number;
  readonly without?: readonly Seat[];
}

/** The result in force: `won`, `drawn`, `none`, or the reason why the match ended undecided. */
function outcomeOf(state: MatchState): Params {
  const { result, game } = state;
  if (!result) return { outcome: 'none' };
  if (!isDecided(state)) return { outcome: result.reason };
  if (result.winner === null) return { outcome: 'drawn' };
  const [first, second] = result.score ? inPoints(game, result.score) : [0, 0];
  const [won, lost] = result.winner === 0 ? [first, second] : [second, first];
  // Whoever concedes may be ahead, and that score would name the wrong winner.
  return { outcome: 'won', ...(won > lost && state.settings.length !== 1 && { won, lost }) };
}

/** A report is described with the result that it claims, although that is not yet in force. */
function asReported(state: MatchState, { type }: MatchStep['event']): MatchState {
  const { report } = state;
  if (!report || type !== 'match.result-reported') return state;
  return { ...state, result: { winner: report.winner, score: report.score, reason: 'reported' } };
}

export function describeMatchEvent({ event, before, after: state }: MatchStep): BareEntry {
  const after = asReported(state, event);
  const { seat, winner, stopped, running, cause, points, without }: SeatFields = event.data as SeatFields;
  const { players, fixture, game } = after;
  const playerIn = (which: Seat | null | undefined): string | undefined =>
    which === null || which === undefined ? undefined : players[which];
  const isFact = !isSharedEvent(event);
  const step = isFact && after.steps !== before?.steps ? after.steps?.step : undefined;
  const entry = bareEntry(event);

  const ofFact = (): Params => ({
    ...step?.params,
    ...(step && { step: step.code }),
    ...(points !== undefined && { points: points / game.scoreScale, outcome: winner === null ? 'drawn' : 'won' }),
  });
  const ofMatch = (): Params => ({
    ...outcomeOf(after),
    ...plainFields({
      games: after.games,
      // An ICU `select` key cannot have a hyphen.
      origin: event.type === 'match.created' ? after.origin.replace('-', '_') : undefined,
      replaces: before?.result ? 'result' : before?.begun ? 'play' : null,
      seeded: event.type === 'match.player-ready' ? Boolean(event.data.seed) : undefined,
      missing: without?.length,
      committed: event.type === 'match.created' ? after.dice !== null : undefined,
    }),
  });

  return {
    ...entry,
    params: { ...entry.params, kind: game.kind, ...(isFact ? ofFact() : ofMatch()) },
    people: peopleByRole({
      first: players[0],
      second: players[1],
      player: playerIn(seat ?? step?.seat ?? stopped ?? running ?? without?.[0]),
      winner: isFact ? playerIn(winner) : winnerOf(after),
    }),
    ownMatch: (RULINGS.includes(event.type) || cause === 'ruling') && isOwnRuling(after, event),
    reported: isFact ? after.sheet !== null : REPORTS.includes(event.type),
    match: after.id,
    tournament: fixture?.tournament ?? null,
    fixture: fixture && { id: fixture.fixture, section: fixture.section, round: fixture.round },
  };
}

/**
 * The event's own flag comes first: a result that both players agreed has one of them as its actor, but is not a
 * ruling.
 */
function isOwnRuling(state: MatchState, { actor, data }: MatchStep['event']): boolean {
  return 'ownMatch' in data ? data.ownMatch === true : seatOf(state, actor) !== undefined;
}
