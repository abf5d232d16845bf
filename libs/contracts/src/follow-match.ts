import {
  isLinkEvent,
  linksAfter,
  linksAfterFact,
  mayRollWithout,
  seatKeptWaiting,
  type Links,
} from '@scorebook/dice/links';
import { factOf, isSharedEvent, type MatchEvent, type SharedMatchEvent } from '@scorebook/domain/match-events';
import {
  isGameEnded,
  isGameStarted,
  takebackActions,
  takebacksAfter,
  withSeat,
  type BoardRules,
  type BySeat,
  type GameFact,
  type GameSettings,
  type Seat,
} from '@scorebook/games-core';
import type { Clock } from './clocks';
import type { LiveEvent } from './live';
import type { Action, Match, MatchBoard } from './matches';

interface Play {
  readonly rules: BoardRules;
  readonly state: unknown;
  /** Who has made a move, and so can no longer go berserk. */
  readonly moved: BySeat<boolean>;
}

/** A match that its live events keep as `GET /matches/{id}` would give it. */
export interface FollowedMatch {
  readonly match: Match;
  /** Null where no event can be applied: outside play, in a pause, or under other rules than the caller has. */
  readonly play: Play | null;
}

function playAfter({ rules, state, moved }: Play, fact: GameFact): Play {
  const mover = rules.moverOf(fact);
  return { rules, state: rules.evolve(state, fact), moved: mover === null ? moved : withSeat(moved, mover, true) };
}

export function followMatch({ match, rulesVersion, facts }: MatchBoard, rules: BoardRules | undefined): FollowedMatch {
  if (!facts || match.clock?.paused || rules?.rulesVersion !== rulesVersion) return { match, play: null };
  const state = rules.start(match.settings as unknown as GameSettings);
  return { match, play: facts.reduce<Play>(playAfter, { rules, state, moved: [false, false] }) };
}

function withLinks(match: Match, change: (links: Links) => Links): Match {
  const { dice } = match;
  return dice?.links ? { ...match, dice: { ...dice, links: change(dice.links) } } : match;
}

function withFact(match: Match, fact: GameFact, { rules, state }: Play): Match {
  const started = isGameStarted(fact);
  const step = rules.describe(state, fact);
  return {
    ...withLinks(match, (links) => linksAfterFact(links, fact)),
    games: match.games + Number(started),
    steps: [...(started ? [] : match.steps), ...(step ? [step] : [])],
    repeated: isGameEnded(fact) ? (fact.repeated?.slice() ?? null) : match.repeated,
    takesSheet: match.takesSheet && started,
    ...(match.takebacks && { takebacks: takebacksAfter(rules, match.takebacks, fact) }),
  };
}

function clockAfter(clock: Clock, { type, data }: SharedMatchEvent, at: string): Clock | null {
  switch (type) {
    case 'match.clock-pressed':
      return { ...clock, remainingMs: [...data.remainingMs], freeMs: data.freeMs, running: data.running, now: at };
    case 'match.player-disconnected':
    case 'match.player-reconnected':
      return { ...clock, away: clock.away.with(data.seat, type === 'match.player-disconnected') as Clock['away'] };
    default:
      return null;
  }
}

/** Legal moves are most of the work, so this is done once for all the events that arrive together. */
function withBoard(match: Match, { rules, state, moved }: Play): Match {
  const { takebacks, berserk, games } = match;
  const waiting = match.dice?.links?.wait ? match.dice.links : null;
  const inPlay = (seat: Seat): Action[] => {
    if (waiting) return mayRollWithout(waiting, seat) ? [{ type: 'roll' }] : [];
    return [...rules.actions(state, seat), ...(takebacks ? takebackActions(takebacks, seat) : [])];
  };
  const actionsOf = (seat: Seat): Action[] => [
    ...inPlay(seat),
    ...(berserk && !berserk[seat] && !moved[seat] && games <= 1 ? [{ type: 'berserk' }] : []),
    { type: 'concede' },
  ];
  const actionsBySeat: Match['actionsBySeat'] = [actionsOf(0), actionsOf(1)];
  const [toAct, score] = [waiting ? seatKeptWaiting(waiting) : rules.toAct(state), rules.score(state)];
  return {
    ...match,
    toAct: toAct === null ? null : match.players[toAct],
    score: [score[0] / rules.scoreScale, score[1] / rules.scoreScale],
    position: rules.position(state),
    actions: toAct === null ? [] : actionsBySeat[toAct],
    actionsBySeat,
    view: rules.view(state, true),
  };
}

/**
 * Applies moves, offers, dice links, clock presses and players' comings and goings. Gives null if an event is missing or is of any
 * other kind, such as a ruling or the end of the match: the match then has to be read again.
 */
export function applyEvents(from: FollowedMatch, events: readonly LiveEvent[]): FollowedMatch | null {
  let { match, play } = from;
  for (const live of events) {
    const { version, at } = live;
    if (version <= match.version) continue;
    if (!play || version !== match.version + 1) return null;
    const event = live as unknown as MatchEvent;
    if (isLinkEvent(event)) {
      match = withLinks(match, (links) => linksAfter(links, event, live));
    } else if (isSharedEvent(event)) {
      const clock = match.clock && clockAfter(match.clock, event, at);
      if (!clock) return null;
      match = { ...match, clock };
    } else {
      const fact = factOf(event);
      match = withFact(match, fact, play);
      play = playAfter(play, fact);
    }
    match = { ...match, version, updatedAt: at };
  }
  const changed = play !== from.play || match.dice !== from.match.dice;
  return { match: play && changed ? withBoard(match, play) : match, play };
}
