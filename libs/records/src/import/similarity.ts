import { datesAgree, isWholeDate, nameKey } from '@scorebook/domain';
import { findGame } from '@scorebook/games';
import { resultsDiffer, type MatchDescription, type StoredGame } from './match-description';

export interface Similarity {
  /** False when the user has to confirm that the two are one game. */
  readonly sure: boolean;
  /** Of several stored games that fit, the one with the highest weight is taken. */
  readonly weight: number;
}

/** How the first game's moves compare with the second's. It is `none` where either is a bare result. */
export type MovesRelation = 'none' | 'equal' | 'shorter' | 'longer' | 'different';

/** Whether two descriptions agree on each point. Null where one of them does not give it. */
interface Evidence {
  readonly moves: MovesRelation;
  readonly event: boolean | null;
  readonly round: boolean | null;
  readonly date: boolean | null;
  readonly sameDay: boolean;
  /** One side has only the month. */
  readonly sameMonth: boolean;
  readonly stamp: boolean | null;
  readonly result: boolean | null;
  readonly colours: boolean;
}

/** Two games between the same people that share this many moves are taken for one. */
const TELLING_MOVES = 20;
/** The longest that a game is postponed. Dates further apart belong to different years of an event. */
const LONGEST_DELAY_DAYS = 120;
const NEAR_DAYS = 7;
/** A game that is this far from a board's date may belong to another year of a yearly event. */
const LAST_EDITION_DAYS = 300;
/** Hardly anybody types in a tournament this long after it was played. */
const LATEST_ENTRY_DAYS = 3 * 365;
const DAY_MS = 86_400_000;

function fits<Value>(first: Value | null, second: Value | null, test: (a: Value, b: Value) => boolean): boolean | null {
  return first === null || second === null ? null : test(first, second);
}

/** One name may abbreviate the other or leave words out, but their numbers must not differ. */
export function eventsAgree(first: string, second: string): boolean {
  if (first === second) return true;
  const [few = [], many = []] = [first, second]
    .map((name) => nameKey(name).split(' '))
    .sort((a, b) => a.length - b.length);
  const abbreviates = (a: string, b: string): boolean => (/\d/.test(a) || a.length < 2 ? a === b : b.startsWith(a));
  return few.every((word) => many.some((other) => abbreviates(word, other) || abbreviates(other, word)));
}

/** `3.2` is a board or a game of round 3. */
function roundsAgree(first: string, second: string): boolean {
  return datesAgree(`${first}.`, `${second}.`);
}

function coloursAgree(first: MatchDescription, second: MatchDescription): boolean {
  return first.players[0] === second.players[0] || !findGame(first.kind)?.hasColours;
}

export function movesRelation(first: MatchDescription, second: MatchDescription): MovesRelation {
  if (first.moves === '' || second.moves === '') return 'none';
  if (!coloursAgree(first, second)) return 'different';
  if (first.moves === second.moves) return datesAgree(first.unread, second.unread) ? 'equal' : 'different';
  return second.moves.startsWith(first.moves)
    ? 'shorter'
    : first.moves.startsWith(second.moves)
      ? 'longer'
      : 'different';
}

function evidenceOn(game: MatchDescription, stored: MatchDescription): Evidence {
  const stamps = [fits(game.time, stored.time, datesAgree), fits(game.link, stored.link, Object.is)];
  return {
    moves: movesRelation(game, stored),
    event: fits(game.event, stored.event, eventsAgree),
    round: fits(game.round, stored.round, roundsAgree),
    date: fits(game.playedOn, stored.playedOn, datesAgree),
    sameDay: isWholeDate(game.playedOn) && game.playedOn === stored.playedOn,
    sameMonth:
      fits(game.playedOn, stored.playedOn, (a, b) => datesAgree(a, b) && Math.min(a.length, b.length) === 7) === true,
    stamp: stamps.includes(false) ? false : stamps.includes(true) || null,
    result: game.result && stored.result && !resultsDiffer(game, stored),
    colours: coloursAgree(game, stored),
  };
}

export function isLong({ moves }: MatchDescription): boolean {
  return moves.split(' ', TELLING_MOVES + 1).length > TELLING_MOVES;
}

/**
 * Whether a backgammon match is long enough for its dice alone to identify it. Its labels are then ignored, since a
 * transcript may carry the day on which it was typed.
 */
export function isIdentifiedByDice(game: MatchDescription): boolean {
  return /^[1-6]{2} /.test(game.moves) && isLong(game);
}

/** True for the same game, false for a doubtful one, and null for another. */
function outsideTournament(game: MatchDescription, stored: MatchDescription, evidence: Evidence): boolean | null {
  const { moves, event, round, date, sameDay, stamp, result, colours } = evidence;
  if (moves === 'different' || round === false || date === false) return null;
  const pinned = stamp === true || (round === true && event !== false);
  if (moves === 'none') {
    if (!pinned && !colours && result === false) return null;
    const alike = game.playedOn === stored.playedOn && game.event === stored.event && game.moves === stored.moves;
    return event !== false && (sameDay || (event === true && (pinned || result !== false)) || (alike && result))
      ? true
      : null;
  }
  const shorter = moves === 'longer' ? stored : game;
  const brokenOff = shorter.result === null;
  if (event === false) return isLong(shorter) && (moves === 'equal' || brokenOff) ? true : null;
  if (moves === 'equal' || pinned) return true;
  // The shorter version has moves that could not be read, and those may differ from the longer game's.
  if (moves === 'shorter' && game.unread !== '') return null;
  return brokenOff || (result && (sameDay || event === true || isLong(shorter))) ? true : null;
}

function daysApart(first: string | null, second: string | null): number {
  return first === null || second === null ? 0 : Math.abs(Date.parse(first) - Date.parse(second)) / DAY_MS;
}

function isWinnerAlone({ kind, length, moves, result }: MatchDescription): boolean {
  return !findGame(kind)?.hasColours && length === 1 && moves === '' && result !== null;
}

type Board = MatchDescription & Pick<StoredGame, 'dateGiven'>;

/**
 * Whether the game may be from another year's event: its date is more than `days` from the day on which the board was
 * entered, and neither the moves nor a year in the event's name tie the two together.
 */
export function isOfOtherYear(game: MatchDescription, board: Board, days: number = LAST_EDITION_DAYS): boolean {
  const year = game.playedOn?.slice(0, 4);
  if (board.dateGiven || year === undefined || board.event?.includes(year) || movesRelation(game, board) !== 'none')
    return false;
  return daysApart(game.playedOn, board.playedOn) > days;
}

function atFixture(game: MatchDescription, board: Board, evidence: Evidence): boolean | null {
  const found = byLabels(game, board, evidence);
  return found && !isOfOtherYear(game, board, evidence.colours ? LATEST_ENTRY_DAYS : LAST_EDITION_DAYS);
}

function byLabels(game: MatchDescription, stored: Board, evidence: Evidence): boolean | null {
  const { moves, event, round, date, sameDay, sameMonth, result, colours } = evidence;
  const named = event === true && round === true;
  // A results table that names only the winner is stored as a match to 1, whatever the real length was.
  const lengthOpen = named && result === true && moves === 'none' && [game, stored].some(isWinnerAlone);
  if ((game.length ?? stored.length) !== stored.length && !lengthOpen) return null;
  if (date === false && stored.dateGiven && !(named && daysApart(game.playedOn, stored.playedOn) <= LONGEST_DELAY_DAYS))
    return null;
  if (moves === 'different') return named && result !== null && colours ? true : null;
  if (moves !== 'none' && isLong(game) && isLong(stored)) return true;
  if (round === false) return event === true && sameDay && result !== false && moves === 'none' ? false : null;
  if (named) return true;
  // The two may have played elsewhere that day too. So ask if the event differs, the board has no result to compare,
  // and the colours differ or the game was played on a site.
  if (sameDay)
    return !(event === false && round === null && stored.result === null && (!colours || game.link !== null));
  if (event === true) return date !== false || stored.result === null || result === true;
  // A result is often entered some days after its game, and a board paired some days before it.
  const near = date === false && isWholeDate(game.playedOn) && daysApart(game.playedOn, stored.playedOn) <= NEAR_DAYS;
  if (round === null && sameMonth) return event === null && result === true && colours ? true : null;
  if (round === null) return near && event === null && result !== false ? result === true : null;
  if (near) return true;
  // A round's number alone fits many events.
  if (date === false) return event === null || result !== false ? false : null;
  return event === null;
}

/** Whether it looks like a row of a tournament file: it names an event and has no moves. */
export function isBoard({ event, moves, unread }: MatchDescription): boolean {
  return event !== null && moves + unread === '';
}

/**
 * For a tournament's row that arrives after the game itself. It applies `atFixture` with the two swapped, so that the
 * order of the imports makes no difference.
 */
function asBoardOf(
  game: MatchDescription,
  stored: StoredGame,
  { colours, event, round, result }: Evidence,
): true | null {
  if (!isBoard(game) || isBoard(stored) || stored.playedOnline || (!colours && result === false)) return null;
  // One evening may have a league game and a blitz event, so a different event rules it out unless the round agrees.
  if (event === false && round !== true) return null;
  const board = { ...game, length: game.length ?? stored.length, dateGiven: true };
  return atFixture(stored, board, evidenceOn(stored, board)) || null;
}

function weightOf({ moves, event, round, sameDay, stamp, result, colours }: Evidence): number {
  const inOrder = [
    moves === 'equal',
    moves !== 'different',
    stamp,
    round,
    result !== false,
    moves !== 'none',
    event,
    sameDay,
    colours,
  ];
  return inOrder.reduce<number>((weight, holds) => 2 * weight + Number(holds === true), 0);
}

/**
 * A quick test by date alone: whether the game could be a stored one, outside any tournament, that was played on
 * `playedOn`.
 */
export function mayBeOf(game: MatchDescription, playedOn: string | null): boolean {
  if (fits(game.playedOn, playedOn, datesAgree) !== false || isIdentifiedByDice(game)) return true;
  return isBoard(game) && daysApart(game.playedOn, playedOn) <= LONGEST_DELAY_DAYS;
}

/** For two descriptions of the same two players. Null when they are different games. */
export function similarityOf(game: MatchDescription, stored: StoredGame): Similarity | null {
  if (game.kind !== stored.kind || game.variant !== stored.variant) return null;
  if (
    isIdentifiedByDice(game) &&
    isIdentifiedByDice(stored) &&
    game.length === stored.length &&
    movesRelation(game, stored) !== 'different'
  )
    return { sure: true, weight: weightOf(evidenceOn(game, stored)) };
  // The stored date may have been corrected, while the file that brought the game still has the old one.
  const isRedated = stored.formerDates?.includes(game.playedOn) && !resultsDiffer(game, stored);
  const held = isRedated ? { ...stored, playedOn: game.playedOn } : stored;
  // The cheap test first, since two people may have thousands of games.
  if (!held.fixture && !mayBeOf(game, held.playedOn)) return null;
  const evidence = evidenceOn(game, held);
  if (evidence.stamp === false) return null;
  const sure = held.fixture
    ? atFixture(game, held, evidence)
    : (outsideTournament(game, held, evidence) ?? asBoardOf(game, held, evidence));
  return sure === null ? null : { sure, weight: weightOf(evidence) };
}
