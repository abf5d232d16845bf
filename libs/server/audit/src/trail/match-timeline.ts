import type { MatchAuditEntry } from '@scorebook/contracts';
import { factOf, isSharedEvent, readClock, stepsOf, type ClockPressed } from '@scorebook/domain';
import { isGameEnded, isGameStarted } from '@scorebook/games-core';
import type { MatchStep } from './event-steps';

export type Timing = Pick<MatchAuditEntry, 'command' | 'routine' | 'place' | 'clocksMs' | 'lagCreditMs'>;

/** How far a record of the moves has come. A file or a score sheet starts another record. */
interface Cursor {
  readonly record: number;
  readonly game: number;
  readonly step: number | null;
}

/** Counts frames as `gamesOf` and `replayOf` make them. */
function placesOf(steps: readonly MatchStep[]): Timing['place'][] {
  let cursor: Cursor = { record: 0, game: 0, step: 0 };
  let beforeSheet: Cursor | null = null;
  const cursors = steps.map(({ event, before, after }): Cursor => {
    if (!isSharedEvent(event)) {
      if (isGameStarted(factOf(event))) cursor = { ...cursor, game: cursor.game + 1, step: 0 };
      else if (after.steps !== before?.steps) cursor = { ...cursor, step: (cursor.step ?? 0) + 1 };
    } else if (event.type === 'match.takeback-accepted') {
      cursor = { ...cursor, step: stepsOf(after).length };
    } else if (event.type === 'match.game-imported') {
      cursor = { ...cursor, game: cursor.game + 1, step: null };
      return { ...cursor, step: 0 };
    } else if (event.type === 'match.record-attached' || event.type === 'match.sheet-transcribed') {
      if (event.type === 'match.sheet-transcribed') beforeSheet ??= cursor;
      cursor = { record: event.version, game: 0, step: 0 };
    } else if (event.type === 'match.sheet-withdrawn') {
      [cursor, beforeSheet] = [beforeSheet ?? cursor, null];
    }
    return cursor;
  });
  // A move that was taken back has no frame, so its events lead to the position that play went on from.
  const shown = cursors.reduceRight<Cursor[]>((later, each) => {
    const next = later.at(-1);
    const undone =
      next?.record === each.record && next.game === each.game && (next.step ?? Infinity) < (each.step ?? 0);
    later.push(undone ? next : each);
    return later;
  }, []);
  const replayable = (steps.at(-1)?.after.games ?? 0) > 0;
  return shown
    .reverse()
    .map(({ record, game, step }) =>
      replayable && record === cursor.record ? { game: Math.max(game, 1), step } : null,
    );
}

function pressIn({ event }: MatchStep): ClockPressed | null {
  return isSharedEvent(event) && event.type === 'match.clock-pressed' ? event.data : null;
}

/** The clock is pressed after the move that it times, within the same command. */
function pressesFor(steps: readonly MatchStep[]): (ClockPressed | null)[] {
  let [press, command]: [ClockPressed | null, string] = [null, ''];
  return steps
    .toReversed()
    .map((step) => {
      press = pressIn(step) ?? (step.event.command === command ? press : null);
      command = step.event.command;
      return press;
    })
    .reverse();
}

function isRoutine(step: MatchStep): boolean {
  const { event, after } = step;
  if (isSharedEvent(event)) {
    if (event.type === 'match.dice-mixed') return event.data.without.length === 0;
    return pressIn(step) !== null || event.type === 'match.dice-asked' || event.type === 'match.dice-linked';
  }
  const fact = factOf(event);
  return after.game.changesPosition(fact) && !isGameStarted(fact) && !isGameEnded(fact);
}

/** For each event of a match: where its replay stood, and what the clocks showed. */
export function timelineOf(steps: readonly MatchStep[]): Timing[] {
  const [places, presses] = [placesOf(steps), pressesFor(steps)];
  return steps.map((step, index) => {
    const { event, after } = step;
    const press = presses[index];
    const begins = steps[index - 1]?.event.command !== event.command;
    const running = after.clock && after.clock.running !== null ? readClock(after.clock, Date.parse(event.at)) : null;
    const reading = press ?? running;
    return {
      command: event.command,
      routine: isRoutine(step),
      place: places[index] ?? null,
      clocksMs: reading && [...reading.remainingMs],
      lagCreditMs: begins && press && press.stopped !== null && !isSharedEvent(event) ? press.lagCreditMs : null,
    };
  });
}
