import type { MessageLoader } from '@scorebook/messages';
import type { BinaryFormat, FileFormat, ReadMatch } from './file-format';
import type { Params, Refusal, Result } from './refusal';
import type { BySeat, Seat } from './seat';
import type { Transcriber } from './transcriber';

/** What a player asks to do. It arrives from outside, so a game checks every field that it reads. */
export interface GameAction {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** What happened, as it is recorded: JSON with safe integers only, and no free text. */
export interface GameFact {
  readonly type: string;
}

/** Every game of a match opens with this fact and, unless it breaks off, closes with `GameEnded`. */
export interface GameStarted extends GameFact {
  readonly type: 'game-started';
  /** From 1. */
  readonly game: number;
}

export interface GameEnded extends GameFact {
  readonly type: 'game-ended';
  readonly winner: Seat | null;
  /** The winner's, or each player's in a draw, in the game's `scoreScale`. */
  readonly points: number;
  readonly reason: string;
  /** After a draw by repetition: the plies after which the position stood. */
  readonly repeated?: readonly number[];
}

export interface Outcome {
  readonly winner: Seat | null;
  readonly reason: string;
}

export interface Concession<Fact> {
  /** They end the game in play. */
  readonly facts: readonly Fact[];
  /** The match's, where the rules do not give it to the opponent. */
  readonly outcome: Outcome | null;
}

/** Draw n of a match always has the same value, so a retry cannot change it. */
export interface Chance {
  dice(n: number): readonly [number, number];
  /** A number from 0 to `size` - 1. */
  lot(n: number, size: number): number;
}

/** The fields of a request for a match that a game may read. */
export interface SettingsRequest {
  readonly variant?: string;
  readonly length?: number;
  readonly position?: string;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** What every game's settings have; a game adds its own. */
export interface GameSettings {
  readonly variant: string;
  /** Points or games that the match runs to; 0 when it is open-ended. */
  readonly length: number;
}

/** One line of a move list. Screens find its wording under `<kind>.steps.<code>`. */
export interface Step {
  readonly seat: Seat | null;
  readonly code: string;
  readonly params: Params;
  /** In a game of single moves, how many have been made once this step is taken. */
  readonly ply?: number;
}

export interface MovesRequest {
  readonly variant?: string;
  readonly position: string;
  readonly dice?: string;
}

export interface PerftRequest {
  readonly variant?: string;
  readonly position?: string;
  readonly depth: number;
}

export interface ReachedPosition {
  readonly move: string;
  readonly position: string;
}

/**
 * A game's rules and scoring across one match. Who the players are, their consent, dice seeds and conceding belong to
 * the shared match in the domain library.
 */
export interface Game<
  Settings extends GameSettings = GameSettings,
  State = unknown,
  Fact extends GameFact = GameFact,
  View = unknown,
> {
  readonly kind: string;
  /** Recorded with each match; it rises when a ruling changes. */
  readonly rulesVersion: number;
  /** The game under each earlier version, by which the matches that name it are still played and judged. */
  readonly earlierVersions?: readonly Game[];
  /** Scores are recorded as whole numbers, this many to a point: 2 where a draw is worth a half. */
  readonly scoreScale: number;
  /** Whether it matters which seat a player has. */
  readonly hasColours: boolean;
  /** Those that a club may rate the game by. The first is the default. */
  readonly ratingSystems: readonly [string, ...string[]];
  /** A club may keep blitz, rapid and classical ratings of it apart. */
  readonly ratedBySpeed?: true;
  /** It rolls dice throughout, on the action `roll` and in `advance`, and records each as a fact with `dice` and `n`. */
  readonly rollsDice?: true;
  readonly formats: readonly FileFormat<Settings, Fact>[];
  readonly binaryFormats?: readonly BinaryFormat<Settings, Fact>[];
  readonly transcriber: Transcriber<State, Fact>;
  /** The words for its refusals and findings. */
  readonly messages: readonly MessageLoader[];

  settings(request: SettingsRequest): Result<Settings>;
  /** Whether play draws on `Chance`, and so waits for both players' seeds. */
  usesChance(settings: Settings): boolean;
  start(settings: Settings): State;

  /** The next things that happen with nobody acting, such as an opening roll. Called until it returns nothing. */
  advance(state: State, chance: Chance): readonly Fact[];
  /** Whose action is awaited; null once the match is decided. */
  toAct(state: State): Seat | null;
  /** All that a seat may do now, each ready to post. The seat that is not to act may still make an offer. */
  actions(state: State, seat: Seat): readonly GameAction[];
  decide(state: State, seat: Seat, action: GameAction, chance: Chance): Result<readonly Fact[]>;
  /** Applies a recorded fact without judging it, and without changing `state`. */
  evolve(state: State, fact: Fact): State;
  /** False for an offer or its refusal, which leave the opponent's move in flight valid. */
  changesPosition(fact: Fact): boolean;
  /** Whose move the fact is, where the player chose it. A roll, a cube action and a move by lot are nobody's. */
  moverOf(fact: Fact): Seat | null;
  /** Declines the offers that stand in this state. A takeback must not bring back one that has lapsed since. */
  declineOffers?(state: State): readonly Fact[];

  /** The reserve of a delay clock, in seconds, when none is asked for. */
  usualReserve(settings: Settings): number;
  /** Whose clock runs; null while the match rests between games. */
  onClock(state: State): Seat | null;
  /** What a fallen flag does to the current game; null where it loses the whole match. */
  timeOut(state: State, seat: Seat): readonly Fact[] | null;
  /** What giving up the whole match does to the current game. Without it, the game is left as it stands. */
  concede?(state: State, seat: Seat): Concession<Fact>;
  /** How many players, from 0 to 2, have moved in any one game. Only for games that are rated once both have moved. */
  movers?(state: State): number;

  score(state: State): BySeat<number>;
  outcome(state: State): Outcome | null;
  /** Why a result reported from the table cannot be true, or null when it can. */
  checkResult(settings: Settings, winner: Seat | null, score: BySeat<number> | null): Refusal | null;

  position(state: State): string;
  /** Everything that the game's board needs, as JSON. Only a board that is `live` has to offer moves. */
  view(state: State, live?: boolean): View;
  /** Null for a fact that gets no line of its own. */
  describe(before: State, fact: Fact): Step | null;
  /** One entry for each distinct position that a legal move reaches. */
  moves(request: MovesRequest): Result<readonly ReachedPosition[]>;
  /** What a seat did in a match, as counts that can be added up over matches. */
  figures?(facts: readonly Fact[], seat: Seat): Readonly<Record<string, number>>;
  /** Counts the move sequences of a depth, in a game without dice. */
  perft?(request: PerftRequest): Result<number>;
  /** Makes one match of several that a file holds, where its format has no match of several games. */
  joinMatches?(matches: readonly ReadMatch<Settings, Fact>[]): Result<ReadMatch<Settings, Fact>>;
}

/** The part of a game that a browser needs to follow a match from its facts. It has no file formats and judges nothing. */
export type BoardRules<
  Settings extends GameSettings = GameSettings,
  State = unknown,
  Fact extends GameFact = GameFact,
  View = unknown,
> = Pick<
  Game<Settings, State, Fact, View>,
  | 'rulesVersion'
  | 'scoreScale'
  | 'start'
  | 'evolve'
  | 'toAct'
  | 'actions'
  | 'score'
  | 'position'
  | 'view'
  | 'describe'
  | 'changesPosition'
  | 'moverOf'
>;

export function isGameStarted(fact: GameFact): fact is GameStarted {
  return fact.type === 'game-started';
}

export function isGameEnded(fact: GameFact): fact is GameEnded {
  return fact.type === 'game-ended';
}
