import { knockoutRounds } from '@scorebook/competition';
import type { Stage, StageFixture } from '@scorebook/formats-core';

interface Decided {
  readonly winner: string;
  readonly loser: string;
}

/** With fewer, a knockout cannot be told from any other list of games. */
const SMALLEST_KNOCKOUT = 4;
const SEMI_FINAL = 2;

/** How many rounds from the end each player went out, given the games from the final back. */
function exitsIn(games: readonly Decided[], players: number): Map<string, number> | null {
  const [reached, exits] = [new Map<string, number>(), new Map<string, number>()];
  for (const { winner, loser } of games) {
    if (reached.has(loser) || (reached.size > 0 && !reached.has(winner))) return null;
    const depth = (reached.get(winner) ?? 0) + 1;
    if (depth > knockoutRounds(players)) return null;
    reached.set(winner, depth).set(loser, depth);
    exits.set(loser, depth);
  }
  return reached.size === players ? exits : null;
}

function exitsWithThirdPlace(games: readonly Decided[], players: number): Map<string, number> | null {
  // It is played just before the final, or just after it.
  for (const third of games.slice(0, 2)) {
    const others = games.filter((game) => game !== third);
    const exits = exitsIn(others, players);
    if (exits?.get(third.winner) === SEMI_FINAL && exits.get(third.loser) === SEMI_FINAL)
      return exits.set(third.winner, SEMI_FINAL - 0.5);
  }
  return null;
}

function decided({ result, players }: StageFixture): Decided | [] {
  const winner = result?.winner;
  const loser = players.find((player) => player !== winner);
  return winner && loser ? { winner, loser } : [];
}

/**
 * Where a list's games make up one bracket: for each loser, a number that is lower the further they came. Points would
 * put whoever had a bye too low.
 */
export function knockoutExits({ fixtures, entrants: { length: players } }: Stage): Map<string, number> | null {
  const main = fixtures.filter(({ section }) => section === 'main');
  if (players < SMALLEST_KNOCKOUT || main.length > players) return null;
  const when = ({ result }: StageFixture): string => result?.playedOn ?? '';
  const depth = ({ round }: StageFixture): number => round || Number.MAX_SAFE_INTEGER;
  // Some lists begin with the final.
  for (const listed of [main.toReversed(), main]) {
    const games = listed.toSorted((a, b) => depth(b) - depth(a) || when(b).localeCompare(when(a))).flatMap(decided);
    const exits = games.length === main.length && (exitsIn(games, players) ?? exitsWithThirdPlace(games, players));
    if (exits) return exits;
  }
  return null;
}
