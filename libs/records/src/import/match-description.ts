import { turnedRound, type FixtureLink, type Score } from '@scorebook/domain';
import { isGameStarted, otherSeat, type BySeat, type GameFact, type Seat, type Tags } from '@scorebook/games-core';

export interface ResultBySeat {
  readonly winner: Seat | null;
  readonly forfeit: boolean;
  readonly score: Score | null;
  /** The seats that score a loss without a winner, by an arbiter's award. */
  readonly losers?: readonly Seat[];
}

/** What one source says of a match: enough to tell whether another source means the same one. */
export interface MatchDescription {
  readonly kind: string;
  readonly variant: string;
  /** Null where the source does not say. */
  readonly length: number | null;
  readonly players: BySeat<string>;
  readonly playedOn: string | null;
  readonly event: string | null;
  readonly round: string | null;
  readonly time: string | null;
  readonly link: string | null;
  /** From `movesIn`. Empty for a bare result. */
  readonly moves: string;
  /** As written, from the first move that could not be read. */
  readonly unread: string;
  readonly result: ResultBySeat | null;
}

export interface StoredGame extends MatchDescription {
  readonly id: string;
  readonly fixture: FixtureLink | null;
  /** False while `playedOn` is only the day of the pairing or of the entry. */
  readonly dateGiven: boolean;
  /** Its earlier dates, from before the date was corrected. */
  readonly formerDates?: readonly (string | null)[];
  /** It was played on this server, so no file replaces its moves. */
  readonly playedOnline: boolean;
}

const CUBE_ACTIONS = ['doubled', 'beavered', 'raccooned', 'taken', 'dropped'];
const NOTHING = /^[\s?*-]*$/;

/** Programs write one backgammon play by different routes, but the dice and the cube identify a match. */
function tokenOf(fact: GameFact): string | null {
  const { move, dice, position } = fact as { move?: string; dice?: readonly number[]; position?: string | null };
  if (position) return `[${position.replaceAll(' ', '_')}]`;
  return move ?? dice?.toSorted().join('') ?? (CUBE_ACTIONS.includes(fact.type) ? fact.type : null);
}

/** Programs differ on whether they write a roll that moved nothing before the game was given up. */
function withoutIdleRolls(facts: readonly GameFact[]): readonly GameFact[] {
  const counts = (fact: GameFact): boolean => {
    const { dice, steps, board } = fact as { dice?: unknown; steps?: readonly unknown[]; board?: unknown };
    return Boolean(steps?.length || board) || (!dice && tokenOf(fact) !== null);
  };
  return facts.slice(0, facts.findLastIndex(counts) + 1);
}

/** One word for each move and a space after it, so that a shorter version of a game is a prefix. */
export function movesIn(games: readonly (readonly GameFact[])[]): string {
  const words = games.flatMap(withoutIdleRolls).flatMap((fact) => tokenOf(fact) ?? []);
  return words.every((word) => word.startsWith('[')) ? '' : `${words.join(' ')} `;
}

/** The indexes of the facts that two records of one game have in common, whatever offers lie between them. */
export function placesOfMoves(facts: readonly GameFact[]): number[] {
  return facts.flatMap((fact, index) => (isGameStarted(fact) || tokenOf(fact) !== null ? index : []));
}

export function labelsIn(tags: Tags): Pick<MatchDescription, 'event' | 'round' | 'time' | 'link'> {
  const given = (...names: string[]): string | null =>
    names.map((name) => tags[name]?.trim() ?? '').find((value) => !NOTHING.test(value)) ?? null;
  const time = /^(\d\d?)[:.](\d\d)(?:[:.](\d\d))?/.exec(given('UTCTime', 'Time', 'EventTime', 'StartTime') ?? '');
  const site = given('Site');
  return {
    event: given('Event'),
    round:
      given('Round')
        ?.replace(/\.\?*$/, '')
        .replace(/^0+(?=\d)/, '') ?? null,
    time:
      time &&
      time
        .slice(1)
        .flatMap((part) => part?.padStart(2, '0') ?? [])
        .join(':'),
    link: given('Link', 'GameId', 'GameURL') ?? (site && /^https?:\/\/[^/]+\/\S/.test(site) ? site : null),
  };
}

/**
 * Puts the given players in the game's seats: in their order, unless the game's own ids show them the other way round.
 */
export function seatedAs<Game extends MatchDescription>(game: Game, [first, second]: BySeat<string>): Game {
  const turned = game.players[0] === second || game.players[1] === first;
  return { ...game, players: turned ? [second, first] : [first, second] };
}

export function turnedResult({ winner, forfeit, score, losers }: ResultBySeat): ResultBySeat {
  return {
    winner: winner === null ? null : otherSeat(winner),
    forfeit,
    score: score && turnedRound(score),
    losers: losers?.map(otherSeat),
  };
}

/** The result of `other`, with its seats in the order of the players of `first`. */
export function resultSeenFrom(first: MatchDescription, other: MatchDescription): ResultBySeat | null {
  return other.result && (other.players[0] === first.players[0] ? other.result : turnedResult(other.result));
}

export function resultsDiffer(first: MatchDescription, second: MatchDescription): boolean {
  const [one, other] = [first.result, resultSeenFrom(first, second)];
  if (!one || !other) return false;
  // A game file cannot hold an award, and gives a draw or 0-0 for it.
  if ((one.losers ?? other.losers) && one.winner === other.winner)
    return (
      (one.losers ? second : first).moves === '' && String(one.losers?.toSorted()) !== String(other.losers?.toSorted())
    );
  if (one.winner !== other.winner || one.forfeit !== other.forfeit) return true;
  // Only the loser's score is compared, since some sources cap the winner's at the length of the match.
  const loser = one.winner === 0 ? 1 : 0;
  return (
    (second.length ?? 1) > 1 && one.score !== null && other.score !== null && one.score[loser] !== other.score[loser]
  );
}
