import type { ReadMatch } from '@scorebook/games-core';
import type { FileGame, FilePerson, Problem } from '../source/source';
import { isBye } from '../source/words';

/** Some programs cannot save a game without a move. With more than these, Bye is somebody's name. */
const MOST_TOKEN_PLIES = 2;

export function isByeRecord({ names, games }: ReadMatch): boolean {
  return names.some(isBye) && games.every(({ plies }) => plies <= MOST_TOKEN_PLIES);
}

/** One warning for all the byes of a game file, by their lines. */
export function byesLeftOut(lines: readonly number[]): Problem[] {
  return lines.slice(0, 1).map((line) => ({
    severity: 'warning',
    code: 'bye-left-out',
    line,
    message: `A bye is not a game, so it was skipped (byes: ${lines.length}, the first on line ${line}).`,
    hungarian: `Az erőnyerés nem játszma, ezért kimaradt (${lines.length} erőnyerés, az első: ${line}. sor).`,
  }));
}

/** One warning for all the games that lack a name. */
export function unnamedPlayers(games: readonly FileGame[], people: ReadonlyMap<string, FilePerson>): Problem[] {
  const unnamed = games.filter((game) => !game.problem && game.people.some((key) => people.get(key)?.name === ''));
  return unnamed.slice(0, 1).map(({ line }) => ({
    severity: 'warning',
    code: 'player-unnamed',
    line,
    message: `Where the file does not name a player, that side counts for nobody (games: ${unnamed.length}, the first on line ${line}). If you know the names, write them into the file before you import it.`,
    hungarian: `Ahol a fájl nem nevez meg egy játékost, ott az ő eredménye senkinek sem számít (${unnamed.length} játszma, az első: ${line}. sor). Ha tudod a neveket, importálás előtt írd be őket a fájlba.`,
  }));
}
