import { similarityOf, type StoredGame } from '@scorebook/records';
import { fileGameOf } from '../game-files/game-files';
import type { Candidate } from './verdicts';

/**
 * PGN and PDN cannot hold a match of several games. Where the pair's fixture is such a match, its games are joined into
 * the first one, and `parts` maps the others' indexes to that one's.
 */
export function joinSeries(
  games: readonly Candidate[],
  stored: readonly StoredGame[],
): { games: Candidate[]; parts: Map<number, number> } {
  const parts = new Map<number, number>();
  const joined = new Map<number, Candidate>();
  for (const series of stored.filter(({ fixture, length }) => fixture && (length ?? 1) > 1)) {
    const bare = { ...series, length: 1, moves: '', result: null };
    const own = games.filter(
      (each) => each.record && !parts.has(each.index) && !joined.has(each.index) && similarityOf(each, bare)?.sure,
    );
    const found = own.slice(0, series.length ?? 0).flatMap(({ record }) => record?.unpack() ?? []);
    const [first, opener] = [own[0], found[0]];
    const whole = opener?.game.joinMatches?.(found.map(({ match }) => match));
    if (!first || !opener || !whole?.ok) continue;
    const { game } = opener;
    const settings = { ...whole.value.settings, length: series.length ?? 1 };
    const play = whole.value.games
      .flatMap(({ facts }) => facts)
      .reduce((state, fact) => game.evolve(state, fact), game.start(settings));
    const match = { ...whole.value, settings, outcome: game.outcome(play), playedOn: first.playedOn };
    joined.set(first.index, {
      ...first,
      ...fileGameOf({ ...opener, match }, first.people),
      round: first.round?.replace(/\..*/, '') ?? null,
    });
    for (const { index } of own.slice(1, found.length)) parts.set(index, first.index);
  }
  return { games: games.filter(({ index }) => !parts.has(index)).map((each) => joined.get(each.index) ?? each), parts };
}
