import { findGame } from '@scorebook/games';
import { datesAgree, isWholeDate } from '../match/play-date';
import { nameKey } from '../member/name-key';
import { resultsDiffer, type Sighting, type StoredGame } from './sighting';

export interface Likeness {
  /** Otherwise the person is asked. */
  readonly sure: boolean;
  /** Among several stored games, the heaviest is meant. */
  readonly weight: number;
}

/** Of the first to the second. It is `none` where either is a bare result. */
export type MovesRelation = 'none' | 'equal' | 'shorter' | 'longer' | 'different';

/** Null where either side is silent. */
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

/** So many equal moves between the same two people are no coincidence. */
const TELLING_MOVES = 20;
/** A postponed game is not played later than this, so a further one belongs to another year's event. */
const LONGEST_DELAY_DAYS = 120;
const NEAR_DAYS = 7;
/** A yearly event has had another edition by then. */
const LAST_EDITION_DAYS = 300;
/** Hardly anybody types in a tournament so long after it. */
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

function coloursAgree(first: Sighting, second: Sighting): boolean {
  return first.players[0] === second.players[0] || !findGame(first.kind)?.hasColours;
}

export function movesRelation(first: Sighting, second: Sighting): MovesRelation {
  if (first.moves === '' || second.moves === '') return 'none';
  if (!coloursAgree(first, second)) return 'different';
  if (first.moves === second.moves) return datesAgree(first.unread, second.unread) ? 'equal' : 'different';
  return second.moves.startsWith(first.moves)
    ? 'shorter'
    : first.moves.startsWith(second.moves)
      ? 'longer'
      : 'different';
}

function evidenceOn(game: Sighting, stored: Sighting): Evidence {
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

export function isLong({ moves }: Sighting): boolean {
  return moves.split(' ', TELLING_MOVES + 1).length > TELLING_MOVES;
}

/** So many equal dice are one match whatever its labels say, and a transcript may carry the day on which it was typed. */
export function isToldByDice(game: Sighting): boolean {
  return /^[1-6]{2} /.test(game.moves) && isLong(game);
}

/** True for the same game, false for a doubtful one, and null for another. */
function outsideTournament(game: Sighting, stored: Sighting, evidence: Evidence): boolean | null {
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
  // Nothing shows that the moves which could not be read are those of the longer game.
  if (moves === 'shorter' && game.unread !== '') return null;
  return brokenOff || (result && (sameDay || event === true || isLong(shorter))) ? true : null;
}

function daysApart(first: string | null, second: string | null): number {
  return first === null || second === null ? 0 : Math.abs(Date.parse(first) - Date.parse(second)) / DAY_MS;
}

function isWinnerAlone({ kind, length, moves, result }: Sighting): boolean {
  return !findGame(kind)?.hasColours && length === 1 && moves === '' && result !== null;
}

type Board = Sighting & Pick<StoredGame, 'dateGiven'>;

/** Whether the game is so much older than the board's entry that only its labels speak against another year's event. */
export function isOfOtherYear(game: Sighting, board: Board, days: number = LAST_EDITION_DAYS): boolean {
  const year = game.playedOn?.slice(0, 4);
  if (board.dateGiven || year === undefined || board.event?.includes(year) || movesRelation(game, board) !== 'none')
    return false;
  return daysApart(game.playedOn, board.playedOn) > days;
}

function atFixture(game: Sighting, board: Board, evidence: Evidence): boolean | null {
  const found = byLabels(game, board, evidence);
  return found && !isOfOtherYear(game, board, evidence.colours ? LATEST_ENTRY_DAYS : LAST_EDITION_DAYS);
}

function byLabels(game: Sighting, stored: Board, evidence: Evidence): boolean | null {
  const { moves, event, round, date, sameDay, sameMonth, result, colours } = evidence;
  const named = event === true && round === true;
  // A table that names only the winner does not show that a backgammon match was longer.
  const lengthOpen = named && result === true && moves === 'none' && [game, stored].some(isWinnerAlone);
  if ((game.length ?? stored.length) !== stored.length && !lengthOpen) return null;
  if (date === false && stored.dateGiven && !(named && daysApart(game.playedOn, stored.playedOn) <= LONGEST_DELAY_DAYS))
    return null;
  if (moves === 'different') return named && result !== null && colours ? true : null;
  if (moves !== 'none' && isLong(game) && isLong(stored)) return true;
  if (round === false) return event === true && sameDay && result !== false && moves === 'none' ? false : null;
  if (named) return true;
  // The two may also have played elsewhere that day, and no entered result says which game this is.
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

/** A row of a tournament's file. */
export function isBoard({ event, moves, unread }: Sighting): boolean {
  return event !== null && moves + unread === '';
}

/** A board finds the game that came before it by the rule by which that game would have found the board. */
function asBoardOf(game: Sighting, stored: StoredGame, { colours, event, round, result }: Evidence): true | null {
  if (!isBoard(game) || isBoard(stored) || stored.playedOnline || (!colours && result === false)) return null;
  // One evening may have a league game and a blitz event.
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

/** Whether its date lets it be a game of that date from outside any tournament. */
export function mayBeOf(game: Sighting, playedOn: string | null): boolean {
  if (fits(game.playedOn, playedOn, datesAgree) !== false || isToldByDice(game)) return true;
  return isBoard(game) && daysApart(game.playedOn, playedOn) <= LONGEST_DELAY_DAYS;
}

/** For two sightings of the same two players. Null when they are different games. */
export function likenessOf(game: Sighting, stored: StoredGame): Likeness | null {
  if (game.kind !== stored.kind || game.variant !== stored.variant) return null;
  if (
    isToldByDice(game) &&
    isToldByDice(stored) &&
    game.length === stored.length &&
    movesRelation(game, stored) !== 'different'
  )
    return { sure: true, weight: weightOf(evidenceOn(game, stored)) };
  // The file that brought a game still has the date that was put right since.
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
