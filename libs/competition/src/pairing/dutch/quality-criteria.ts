import { deniedPlayer } from '../colours';
import type { Player } from '../field';
import type { Place } from '../seating';
import { type Bracket, membersOf, pairedWithin } from './bracket';

/** What it costs that a player has this opponent, or none. A candidate's cost is the sum over its players. */
export type Criterion = (player: Player, opponent: Place) => number;

type Fault = (player: Player, opponent: Place) => boolean;

const counting =
  (fault: Fault): Criterion =>
  (player, opponent) =>
    fault(player, opponent) ? 1 : 0;

/** Comparing lists of scores, highest first, is the same as comparing how often each score occurs, highest first. */
function byScore(players: readonly Player[], fault: Fault): Criterion[] {
  const scores = [...new Set(players.map((player) => player.score))];
  return scores.map((score) => counting((player, opponent) => player.score === score && fault(player, opponent)));
}

function sinksBelow(score: number): Fault {
  return (player, opponent) => player.score >= score && !pairedWithin(score, player, opponent);
}

/** C6 and C7. */
export function downfloaterCriteria({ score, movedDown }: Bracket): Criterion[] {
  return [counting(sinksBelow(score)), ...byScore(movedDown, sinksBelow(score))];
}

/** C8. */
export function nextBracketCriteria(bracket: Bracket): Criterion[] {
  const [first] = bracket.next;
  if (first === undefined) return [];
  return [counting(sinksBelow(first.score)), ...byScore(membersOf(bracket), sinksBelow(first.score))];
}

/** C9, which counts only where the bracket's one downfloater gets the bye. */
export function byeCriteria({ score, byeScore }: Bracket, downfloaters: number): Criterion[] {
  if (downfloaters !== 1 || byeScore < score) return [];
  return [(player, opponent) => (opponent === null ? player.unplayedRounds : 0)];
}

/** C10 to C13. */
export function colourCriteria(bracket: Bracket): Criterion[] {
  const denied = (matters: (player: Player) => boolean): Criterion =>
    counting(
      (player, opponent) =>
        matters(player) && pairedWithin(bracket.score, player, opponent) && deniedPlayer(player, opponent) === player,
    );
  const topscorerCriteria = [
    denied((player) => Math.abs(player.colourDifference) >= 2),
    denied(({ colours, wants }) => colours.at(-1) === colours.at(-2) && colours.at(-1) !== wants?.colour),
  ];
  return [
    ...(membersOf(bracket).some((player) => player.topscorer) ? topscorerCriteria : []),
    denied(() => true),
    denied((player) => player.wants?.strength === 'strong'),
  ];
}

/** C14 to C21. */
export function floatCriteria({ score, movedDown }: Bracket): Criterion[] {
  const sinks = sinksBelow(score);
  const repeats = ([0, 1] as const).map((ago): { down: Fault; up: Fault } => ({
    down: (player, opponent) => player.floats[ago] === 'down' && sinks(player, opponent),
    up: (player, opponent) =>
      player.score > score && pairedWithin(score, player, opponent) && opponent.floats[ago] === 'up',
  }));
  return [
    ...repeats.flatMap(({ down, up }) => [
      counting((player, opponent) => player.score === score && down(player, opponent)),
      ...(movedDown.length > 0 ? [counting(up)] : []),
    ]),
    ...repeats.flatMap(({ down, up }) => [...byScore(movedDown, down), ...byScore(movedDown, up)]),
  ];
}
