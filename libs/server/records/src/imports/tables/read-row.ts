import type { FileDates } from '@scorebook/calendar';
import type { ResultField } from '@scorebook/contracts';
import { nameKey, type ChosenGame } from '@scorebook/domain';
import { isNothing } from '@scorebook/files';
import { LIMITS, ok, SEATS, type BySeat, type Result } from '@scorebook/games-core';
import { turnedResult } from '@scorebook/records';
import { roundNumberOf } from '@scorebook/tournament-files';
import { tidyName } from '../game-files/game-files';
import type { FileGame } from '../source/source';
import { colourIn, gameIn, isBye, isFriendly, type Colour } from '../source/words';
import type { Entry } from './entries';
import { matchOf, type TableMatch } from './match-of';
import type { ResultReader } from './read-result';
import { roundIn } from './shared-cells';
import { refuse } from './wording';

export interface RowContext {
  readonly chosen: ChosenGame;
  readonly players: readonly [ResultField, ResultField];
  /** Of the first player, where the row does not say. */
  readonly colour: Colour;
  readonly starts: Colour;
  readonly dates: FileDates;
  readonly results: ResultReader;
  readonly answeredLength: number | null;
}

export interface RowGame extends Pick<TableMatch, 'assumed'> {
  readonly game: FileGame;
  /** In the order of the game's `people`. */
  readonly names: BySeat<string>;
}

export interface RowBye {
  readonly name: string;
  readonly person: string;
  readonly event: string;
  readonly playedOn: string | null;
  readonly round: number;
  readonly bye: 'full' | 'half';
}

const NO_NAME = /^[^\p{L}]*$|^#\S+[!?]$/u;

export function scoreOf({ result, firstScore, secondScore }: Entry): string {
  if (result || (isNothing(firstScore) && isNothing(secondScore) && !/0/.test(firstScore + secondScore))) return result;
  return `${firstScore || '?'}:${secondScore || '?'}`;
}

function playersOf(entry: Entry, { players }: RowContext): BySeat<string> {
  const [first = '', second = ''] = players.map((field) => (field === 'ignored' ? '' : entry[field]));
  return [first, second];
}

function checkNames([first, second]: BySeat<string>): Result<BySeat<string>> {
  if (isNothing(first) || isNothing(second)) return refuse('player-missing');
  const odd = [first, second].find((name) => name.length > LIMITS.nameLength || NO_NAME.test(name));
  return odd === undefined ? ok([first, second]) : refuse('not-a-name', { value: odd });
}

function eventOf({ event, section }: Entry): string | null {
  if (isNothing(event) || isFriendly(event)) return null;
  const name = nameKey(event).includes(nameKey(section)) && section.length !== 1 ? event : `${event} ${section}`;
  return tidyName(name);
}

/** Clubs score byes differently, so one counts only with its points. */
function byeOf(entry: Entry, names: BySeat<string>, playedOn: string | null, { results }: RowContext): Result<RowBye> {
  const seat = SEATS.find((each) => !isBye(names[each]) && !NO_NAME.test(names[each]));
  const [event, round] = [eventOf(entry), roundNumberOf(roundIn(entry.round))];
  const { firstScore, secondScore, winner } = entry;
  const score = firstScore && secondScore ? scoreOf(entry) : entry.result || firstScore || secondScore;
  const read = results.read({ names, score, winner, winnerFirst: false, colour: 'white' });
  if (seat === undefined || !event || round === 0 || !read.ok) return refuse('bye-left-out');
  const half = read.value.winner === null ? !read.value.forfeit : read.value.points?.[seat] === 0.5;
  if (!half && read.value.winner !== seat) return refuse('bye-left-out');
  return ok({ name: names[seat], person: nameKey(names[seat]), event, playedOn, round, bye: half ? 'half' : 'full' });
}

export function readRow(entry: Entry, context: RowContext): Result<RowGame | RowBye> {
  const { chosen, dates, results } = context;
  const { kind, hasColours } = chosen.game;
  if (!isNothing(entry.game) && gameIn(entry.game) !== kind) return refuse('row-of-other-game', { value: entry.game });
  const { date, problem } = dates.read(entry.date);
  if (problem === 'future' || problem === 'unreadable') return refuse(`row-date-${problem}`, { value: entry.date });
  const names = playersOf(entry, context);
  if (names.some(isBye) || (names.includes('') && isBye(entry.result))) return byeOf(entry, names, date, context);
  const named = checkNames(names);
  if (!named.ok) return named;

  const colour = colourIn(entry.colour) ?? context.colour;
  const winnerFirst = context.players[0] === 'winner';
  const score = scoreOf(entry);
  const read = results.read({ names, score, winner: entry.winner, winnerFirst, colour });
  if (!read.ok) return read;
  const match = matchOf(chosen, read.value, entry.length, context.answeredLength);
  if (!match.ok) {
    const value = score || entry.winner;
    return match.refusal.code === 'length-unreadable'
      ? match
      : refuse('result-impossible', { value, cause: match.refusal });
  }

  const { length, result, assumed } = match.value;
  const turned = hasColours && colour !== context.starts;
  const seated = turned ? ([names[1], names[0]] as const) : names;
  const game: FileGame = {
    kind,
    variant: chosen.settings.variant,
    length,
    line: entry.row.number,
    people: [nameKey(seated[0]), nameKey(seated[1])],
    playedOn: date,
    event: eventOf(entry),
    round: isNothing(entry.round) ? null : roundIn(entry.round),
    time: null,
    link: null,
    moves: '',
    unread: '',
    result: turned ? turnedResult(result) : result,
  };
  return ok({ game, names: seated, assumed });
}
