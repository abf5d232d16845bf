import { seatKeptWaiting, type Links } from '@scorebook/dice';
import {
  isPractice,
  SEATS,
  type BySeat,
  type Game,
  type GameEnded,
  type GameFact,
  type GameSettings,
  type Outcome,
  type Seat,
  type Step,
  type Takebacks,
} from '@scorebook/games-core';
import type { ClockState } from '@scorebook/clocks';
import type { FixtureLink, HandResult, Origin, ResultClaimed, ResultEntered, Score, SheetTranscribed } from './events';
import type { PlayOrder } from './play-date';

export type Phase = 'challenge' | 'waiting' | 'play' | 'over';

/** Newest first, and linked so that a new step shares all the earlier ones. */
export interface StepList {
  readonly step: Step;
  readonly earlier: StepList | null;
}

/** As `StepList`. */
export interface FactList {
  readonly fact: GameFact;
  readonly earlier: FactList | null;
}

export interface MatchDice {
  /** The last one is in force. */
  readonly commitments: readonly string[];
  readonly playerSeeds: BySeat<string | null>;
  readonly serverSeeds: readonly string[] | null;
  readonly links: Links;
}

export interface Verdict {
  readonly type: 'upheld' | 'annulled';
  readonly by: string;
  readonly at: string;
  readonly note: string | null;
  readonly ownMatch: boolean;
}

export interface MatchState {
  readonly id: string;
  readonly game: Game;
  readonly settings: GameSettings;
  readonly players: BySeat<string>;
  /** In doubles. */
  readonly partners: BySeat<string | null> | null;
  readonly origin: Origin;
  readonly oneDevice: boolean;
  readonly challenger: Seat | null;
  /** The lot for the colours has yet to be drawn. */
  readonly coloursByLot: boolean;
  readonly fixture: FixtureLink | null;
  readonly backToBack: boolean;
  readonly berserkAllowed: boolean;
  /** Who has gone berserk. */
  readonly berserk: BySeat<boolean>;
  /** Null in a match that has none. */
  readonly takebacks: Takebacks | null;
  readonly ready: BySeat<boolean>;
  readonly dice: MatchDice | null;
  readonly clock: ClockState | null;
  /** Added to an event's time, it gives the steady time that the clock runs on. */
  readonly clockOffsetMs: number;

  /** The game's own state. */
  readonly play: unknown;
  readonly games: number;
  readonly lastGame: GameEnded | null;
  /** True once something has happened on the board, or a clock has started. */
  readonly begun: boolean;
  readonly steps: StepList | null;
  /** How many moves each seat has made online, through all games. */
  readonly moves: BySeat<number>;
  /** Kept only where there are takebacks, each of which plays the match again without its last facts. */
  readonly facts: FactList | null;
  readonly notes: string | null;
  /** The file or the sheet has a move that is illegal or unreadable, so more may have been played than is recorded. */
  readonly flagged: boolean;
  /** The score sheet that the moves come from, and what withdrawing it would bring back. */
  readonly sheet:
    | (SheetTranscribed & {
        readonly by: string;
        readonly at: string;
        readonly replaced: Pick<MatchState, 'play' | 'steps'>;
      })
    | null;

  readonly result: (Outcome & { readonly score: Score | null }) | null;
  readonly ruling: (ResultEntered & { readonly by: string; readonly at: string }) | null;
  /** An arbiter's ruling that did not change the result. It is cleared when the result changes. */
  readonly verdict: Verdict | null;
  /** What the latest ruling or void replaced, for an undo to bring back. */
  readonly overruled: Pick<
    MatchState,
    | 'result'
    | 'ruling'
    | 'verdict'
    | 'players'
    | 'origin'
    | 'games'
    | 'clock'
    | 'playedOn'
    | 'dateGiven'
    | 'order'
    | 'unrated'
    | 'overruled'
  > | null;
  /** The result in force is a forfeit, or was entered as not to be rated. */
  readonly unrated: boolean;
  /** Its tournament is not rated. No ruling or undo changes that. */
  readonly inUnratedEvent: boolean;
  readonly rematch: string | null;
  /** A player's report that awaits confirmation. */
  readonly report: (HandResult & { readonly seat: Seat; readonly disputed: boolean }) | null;
  /** The typed-in result that was linked to this match, as it was typed. A match takes only one. */
  readonly claim: ResultClaimed | null;

  readonly version: number;
  /** The version at which the turn or the position last changed. An action that names an earlier one is stale. */
  readonly turnVersion: number;
  /** The version at which the result last changed. A ruling that names an earlier one is stale. */
  readonly resultVersion: number;
  /** With its precision, or `UNKNOWN_DATE`. */
  readonly playedOn: string;
  /** False while `playedOn` is only the day of the pairing or of the entry. */
  readonly dateGiven: boolean;
  /** Null where the log's own order holds. */
  readonly order: PlayOrder | null;
  /**
   * The latest import that changed the match, and the match before it, for an undo. Null once something else has
   * changed it.
   */
  readonly imported: { readonly id: string; readonly at: string; readonly before: MatchState } | null;
  readonly updatedAt: string;
}

const CANCELLED = ['declined', 'withdrawn', 'void', 'unconfirmed'];
/** Ways to end with no game having been won, lost or drawn. */
const NO_CONTEST = [...CANCELLED, 'unfinished', 'forfeit', 'double-forfeit', 'penalty'];

export function phaseOf({ result, ready, challenger }: MatchState): Phase {
  if (result) return 'over';
  if (ready[0] && ready[1]) return 'play';
  return challenger !== null && !ready[challenger === 0 ? 1 : 0] ? 'challenge' : 'waiting';
}

export function seatOf({ players, partners }: MatchState, player: string): Seat | undefined {
  return SEATS.find((seat) => players[seat] === player || partners?.[seat] === player);
}

export function seatToAct(state: MatchState): Seat | null {
  const phase = phaseOf(state);
  if (phase === 'over') return null;
  const { clock } = state;
  if (clock?.paused === 'outage') return SEATS.find((seat) => !clock.back[seat]) ?? null;
  if (phase === 'play')
    return state.dice?.links.wait ? seatKeptWaiting(state.dice.links) : state.game.toAct(state.play);
  return SEATS.find((seat) => !state.ready[seat] && (phase === 'waiting' || seat !== state.challenger)) ?? null;
}

export function scoreOf(state: MatchState): Score | null {
  if (state.result) return state.result.score;
  return state.games > 0 ? state.game.score(state.play) : null;
}

export function winnerOf({ result, players }: MatchState): string | null {
  return result && result.winner !== null ? players[result.winner] : null;
}

export function isDecided({ result }: MatchState): boolean {
  return result !== null && !NO_CONTEST.includes(result.reason);
}

/** A challenge that came to nothing, a match that was annulled, or a report that has not been confirmed. */
export function isCancelled(state: MatchState): boolean {
  return CANCELLED.includes(state.result?.reason ?? '');
}

/** A doubles match says nothing about any one player, so it stays out of the club's table and ratings. */
export function countsInTables(state: MatchState): boolean {
  return isDecided(state) && !state.oneDevice && !state.partners && !isPractice(state);
}

export function pliesOf({ moves }: MatchState): number {
  return moves[0] + moves[1];
}

export function standingFacts({ facts }: MatchState): GameFact[] {
  const list: GameFact[] = [];
  for (let link = facts; link; link = link.earlier) list.push(link.fact);
  return list.reverse();
}

export function stepsOf({ steps }: MatchState): Step[] {
  const list: Step[] = [];
  for (let link = steps; link; link = link.earlier) list.push(link.step);
  return list.reverse();
}
