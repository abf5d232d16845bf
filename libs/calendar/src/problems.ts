import { catalogue, type Message } from '@scorebook/messages';
import type { DateReading } from './file-dates';
import type { English } from './messages';

const LONGEST_QUOTE = 40;

const say = /* @__PURE__ */ catalogue<English, 'dates'>('dates');

function anyOf([first = '', ...others]: readonly string[]): string | Message {
  return others.length === 0 ? first : say('either', { first, last: anyOf(others) });
}

/** What is wrong with a written date and what is kept of it. Null for a sound one. */
export function dateProblem(written: string, { date, problem, candidates }: DateReading): Message | null {
  if (problem === null) return null;
  return say(`date-${problem}`, {
    text: written.trim().slice(0, LONGEST_QUOTE),
    kept: date ? say('part-kept', { date }) : say('nothing-kept'),
    ...(problem === 'ambiguous' && { candidates: anyOf(candidates) }),
  });
}
