import type { Player } from '../field';
import type { Pair } from '../matching/maximum-matching';
import { type Allowed, allowing, uncolouredPairingOf, type Place, seatAll } from '../seating';
import { mayHaveBye, mayMeet } from './absolute-criteria';
import { type Bracket, mayMeetFrom, membersOf, pairedWithin } from './bracket';
import { keepEarliest } from './candidate-order';
import { Candidates } from './candidates';
import {
  byeCriteria,
  colourCriteria,
  downfloaterCriteria,
  floatCriteria,
  nextBracketCriteria,
} from './quality-criteria';

export interface PairedBracket {
  readonly games: readonly Pair<Player>[];
  readonly downfloaters: readonly Player[];
}

/**
 * Tries the cheap searches first. Each ignores some of the lower players, and then checks that those can still be
 * paired as well as possible. If they can, its answer is also the best of the full search.
 */
export function pairBracket(bracket: Bracket): PairedBracket {
  return flawlessFirstCandidate(bracket) ?? bestAlone(bracket) ?? bestWithNextGroup(bracket) ?? bestOfAll(bracket);
}

function flawlessFirstCandidate(bracket: Bracket): PairedBracket | null {
  const { movedDown, residents } = bracket;
  if (movedDown.length > 0) return null;
  const half = Math.floor(residents.length / 2);
  const games = residents.slice(half, 2 * half).flatMap((b, index) => {
    const a = residents[index];
    return a && mayMeet(a, b) ? [[a, b] as const] : [];
  });
  const downfloaters = residents.slice(2 * half);
  const flawless = [...byeCriteria(bracket, downfloaters.length), ...colourCriteria(bracket), ...floatCriteria(bracket)]
    .map((cost) => games.some(([a, b]) => cost(a, b) + cost(b, a) > 0) || downfloaters.some((a) => cost(a, null) > 0))
    .every((faulted) => !faulted);
  return games.length === half && flawless && suitsAllBelow(bracket, downfloaters) ? { games, downfloaters } : null;
}

function bestAlone(bracket: Bracket): PairedBracket | null {
  if (bracket.next.length === 0 || bracket.byeScore >= bracket.score) return null;
  const paired = resultOf(bracket, choose({ ...bracket, next: [] }, membersOf(bracket), anyTwo));
  return suitsAllBelow(bracket, paired.downfloaters) ? paired : null;
}

function bestWithNextGroup(bracket: Bracket): PairedBracket | null {
  if (bracket.rest.length === 0 || bracket.byeScore >= bracket.score) return null;
  const players = [...membersOf(bracket), ...bracket.next];
  const candidates = choose(bracket, players, anyTwo);
  const leftOver = players.filter((player) => candidates.opponentOf(player) === null);
  return canComplete(bracket, leftOver) ? resultOf(bracket, candidates) : null;
}

/** Matching everyone who is left enforces C4 and C5 outright. */
function bestOfAll(bracket: Bracket): PairedBracket {
  const players = [...membersOf(bracket), ...bracket.next, ...bracket.rest];
  return resultOf(bracket, choose(bracket, players, legalFrom(bracket)));
}

function choose(bracket: Bracket, players: readonly Player[], allowed: Allowed): Candidates {
  const sample = seatAll(players, allowed);
  if (sample === null) throw new Error('A higher bracket left players who cannot be paired.');
  const candidates = new Candidates(bracket, sample, allowed);
  candidates.keepBest(...downfloaterCriteria(bracket), ...nextBracketCriteria(bracket));
  const { downfloaters } = resultOf(bracket, candidates);
  candidates.keepBest(
    ...byeCriteria(bracket, downfloaters.length),
    ...colourCriteria(bracket),
    ...floatCriteria(bracket),
  );
  keepEarliest(candidates, bracket);
  return candidates;
}

function resultOf(bracket: Bracket, candidates: Candidates): PairedBracket {
  const members = membersOf(bracket);
  const games = members.flatMap((player) => {
    const opponent = candidates.opponentOf(player);
    const listed = pairedWithin(bracket.score, player, opponent) && player.rank < opponent.rank;
    return listed ? [[player, opponent] as const] : [];
  });
  return { games, downfloaters: members.filter((player) => !candidates.staysInBracket(player)) };
}

/** Lets any two be matched. A match of two who may not meet means that both move down. */
function anyTwo(_a: Place, _b: Place): boolean {
  return true;
}

function legalFrom(bracket: Bracket): Allowed {
  return allowing(
    (a, b) => mayMeetFrom(bracket, a, b),
    (player) => mayHaveBye(player, bracket.byeScore),
  );
}

/** Once a bracket is paired, all whom it leaves are moved-down players. */
function mayMeetBelow({ score }: Bracket): (a: Player, b: Player) => boolean {
  return (a, b) => (a.score < score || b.score < score) && mayMeet(a, b);
}

/** C4 and C5, for those whom the bracket and the next one leave over. */
function canComplete(bracket: Bracket, leftOver: readonly Player[]): boolean {
  const allowed = allowing(mayMeetBelow(bracket), (player) => mayHaveBye(player, bracket.byeScore));
  return seatAll([...leftOver, ...bracket.rest], allowed) !== null;
}

/** Whether C8 is as good as it can be: the next bracket pairs all, save perhaps one resident. */
function suitsAllBelow(bracket: Bracket, downfloaters: readonly Player[]): boolean {
  const { score, next, rest, byeScore } = bracket;
  if (next.length === 0) return canComplete(bracket, downfloaters);
  const maySink = (player: Player): boolean =>
    player.score < score && (rest.length > 0 || mayHaveBye(player, byeScore));
  const pairs = seatAll([...downfloaters, ...next], allowing(mayMeetBelow(bracket), maySink));
  if (pairs === null) return false;
  const { bye: leftOver } = uncolouredPairingOf(pairs);
  return canComplete(bracket, leftOver === null ? [] : [leftOver]);
}
