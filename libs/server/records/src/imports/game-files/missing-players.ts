import type { ReadMatch } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import type { English } from '../../messages';
import type { FileGame, FilePerson, Problem } from '../source/source';
import { isBye } from '../source/words';

const note = catalogue<English, 'missing-players'>('missing-players');

/**
 * Some programs cannot save a game without moves, so a bye may have this many. In a longer game, Bye is a player's
 * name.
 */
const MOST_TOKEN_PLIES = 2;

export function isByeRecord({ names, games }: ReadMatch): boolean {
  return names.some(isBye) && games.every(({ plies }) => plies <= MOST_TOKEN_PLIES);
}

/** One warning for all the byes of a game file, by their lines. */
export function byesLeftOut(lines: readonly number[]): Problem[] {
  return lines.slice(0, 1).map((line) => ({
    severity: 'warning',
    ...note('bye-left-out', { count: lines.length, line }),
    line,
  }));
}

/** One warning for all the games that lack a name. */
export function unnamedPlayers(games: readonly FileGame[], people: ReadonlyMap<string, FilePerson>): Problem[] {
  const unnamed = games.filter((game) => !game.problem && game.people.some((key) => people.get(key)?.name === ''));
  return unnamed.slice(0, 1).map(({ line }) => ({
    severity: 'warning',
    ...note('player-unnamed', { count: unnamed.length, line }),
    line,
  }));
}
