import type { Seat } from '@scorebook/games-core';
import type { BackgammonFact } from '../model';

function figuresOfFact(fact: BackgammonFact, seat: Seat): string[] {
  switch (fact.type) {
    case 'game-ended': {
      const side = fact.winner === seat ? 'Won' : 'Lost';
      return [
        `games${side}`,
        ...(fact.level > 1 ? [`gammons${side}`] : []),
        ...(fact.level > 2 ? [`backgammons${side}`] : []),
      ];
    }
    case 'doubled':
      return [fact.seat === seat ? 'doublesOffered' : 'doublesReceived'];
    case 'taken':
    case 'beavered':
      return [fact.seat === seat ? 'doublesTaken' : 'offersTaken'];
    case 'dropped':
      return [fact.seat === seat ? 'doublesDropped' : 'offersDropped'];
    default:
      return [];
  }
}

/** A backgammon is also a gammon. A beaver counts as a take, and the answer to it as nothing. */
export function figures(facts: readonly BackgammonFact[], seat: Seat): Record<string, number> {
  const counts: Record<string, number> = {};
  facts.forEach((fact, index) => {
    const answersBeaver =
      fact.type !== 'game-ended' && ['beavered', 'raccooned'].includes(facts[index - 1]?.type ?? '');
    if (answersBeaver) return;
    for (const name of figuresOfFact(fact, seat)) counts[name] = (counts[name] ?? 0) + 1;
  });
  return counts;
}
