import { matchTopDown, maximumMatching, spareItems, type Pairing } from '@scorebook/competition';
import type { Stage, Unpairable } from '@scorebook/formats-core';
import { coloursFor } from './colours';
import { fieldOf, obstacle, type Player } from './field';
import { refuse } from './refusals';
import { fullRules, type KeizerRules } from './rules';

function allowedWith(gap: number): (a: Player, b: Player) => boolean {
  return (a, b) => obstacle(a, b, gap) === null;
}

function canPair(field: readonly Player[], gap: number): boolean {
  return maximumMatching(field, allowedWith(gap)).pairs.length === Math.floor(field.length / 2);
}

/** The lowest-ranked of those who have sat out least, unless the others cannot do without them. */
function byeIn(field: readonly Player[], gap: number): Player | undefined {
  const queue = field.toSorted((a, b) => a.byes - b.byes || b.rank - a.rank);
  if (
    canPair(
      field.filter((player) => player !== queue[0]),
      gap,
    )
  )
    return queue[0];
  const spare = spareItems(field, allowedWith(gap));
  return queue.find((player) => spare.has(player));
}

/** If one group is larger than all the others, it is the rest of the field and not the cause. */
function stranded(field: readonly Player[], gap: number): string[] {
  const groups = maximumMatching(field, allowedWith(gap)).oddGroups.toSorted((a, b) => b.length - a.length);
  const concerned = (groups[0]?.length ?? 0) > (groups[1]?.length ?? Infinity) ? groups.slice(1) : groups;
  return concerned
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
}

function deadEnd(field: readonly Player[], gap: number, round: number): Unpairable {
  let fits = Math.min(gap, round) - 1;
  while (fits >= 0 && !canPair(field, fits)) fits--;
  const cause = fits < 0 ? 'forbidden' : 'rematches';
  return {
    refused: refuse('no-legal-pairing', { cause, round, gap, fits: Math.max(fits, 0) }),
    players: stranded(field, fits < 0 ? 0 : gap),
  };
}

/** The top unpaired player takes the nearest below whom they may meet, as long as all the others can still be paired. */
export function pair(stage: Stage<KeizerRules>, present: readonly string[]): Pairing | Unpairable {
  const { rematchGap: gap } = fullRules(stage.rules);
  const field = fieldOf(stage, present);
  if (!canPair(field, gap)) return deadEnd(field, gap, stage.throughRound + 1);
  const bye = field.length % 2 === 1 ? byeIn(field, gap) : undefined;
  const games =
    matchTopDown(
      field.filter((player) => player !== bye),
      allowedWith(gap),
    ) ?? [];
  return {
    pairs: games.map(([a, b]) => coloursFor(a, b)).map(({ white, black }) => [white.id, black.id]),
    bye: bye?.id ?? null,
  };
}
