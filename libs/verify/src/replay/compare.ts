import type { MatchEvent } from '@scorebook/domain';
import { againstRules, Damage, type FaultCode } from '../fault';
import type { Entry } from '../files/event-reader';
import type { Decision } from './decide-again';
import type { RecordedDraw } from './dice-checker';
import { dataOf, sameJson, type Commit } from './entries';
import { moveIn } from './moves';

export interface Comparison {
  /** How many of the recorded events match the decision's. */
  readonly agreed: number;
  readonly draws: readonly RecordedDraw[];
  readonly damage: Damage | null;
}

function codeFor({ type }: Entry): FaultCode {
  if (type === 'match.dice-mixed') return 'link-withheld';
  if (type === 'match.flag-fell') return 'early-flag';
  if (type === 'match.finished' || type.endsWith('.game-ended')) return 'wrong-result';
  return /^match\.(clock|time)-/.test(type) ? 'wrong-clock' : 'not-by-rules';
}

function compare(expected: readonly MatchEvent[], draws: readonly RecordedDraw[], commit: Commit): Comparison {
  const differs = expected.findIndex(({ type, data }, index) => {
    const entry = commit[index];
    return entry?.type !== type || !sameJson(data, entry.body.data);
  });
  if (differs < 0 && expected.length > 0) return { agreed: expected.length, draws, damage: null };
  const agreed = Math.max(0, differs);
  const entry = commit[agreed];
  const damage = entry
    ? new Damage(entry, codeFor(entry))
    : new Damage(commit[agreed - 1] ?? commit[0], 'sequel-missing');
  return { agreed, draws, damage };
}

/**
 * The decision that matches most of the recorded events. If none matches any, the first one's refusal is reported,
 * provided that the event was a move or only one command was possible.
 */
export function bestOf(decisions: Iterable<Decision>, commit: Commit): Comparison {
  const [first] = commit;
  const isWhole = ({ agreed, damage }: Comparison): boolean =>
    !damage && (commit[agreed]?.type ?? 'match.dice-revealed') === 'match.dice-revealed';
  let best: Comparison | null = null;
  let tried = 0;
  let refused: Damage | null = null;
  for (const { events, draws } of decisions) {
    if (tried++ === 0 && !events.ok) refused = againstRules(first, events.refusal);
    if (!events.ok) continue;
    const comparison = compare(events.value, draws, commit);
    if (isWhole(comparison)) return comparison;
    if (comparison.agreed > (best?.agreed ?? 0)) best = comparison;
  }
  const explains = tried === 1 || moveIn(dataOf(first)) !== null;
  return best ?? { agreed: 0, draws: [], damage: refused && explains ? refused : new Damage(first, codeFor(first)) };
}
