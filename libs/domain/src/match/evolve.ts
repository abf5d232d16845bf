import { isLinkEvent, linksAfter, linksAfterFact, linksAfterNewSeed, NO_LINKS, withChain } from '@scorebook/dice';
import {
  isGameEnded,
  isGameStarted,
  NO_TAKEBACKS,
  otherSeat,
  takebacksAfter,
  withSeat,
  type GameFact,
} from '@scorebook/games-core';
import { begunState, dayOf, idOf, type Aggregate, type Stamp } from '../aggregate';
import { recordedRules } from '../game-choice';
import { evolveClock, newClock, readClock } from '@scorebook/clocks';
import { copyOf } from './copy';
import { factOf, isSharedEvent, type MatchCreated, type MatchEvent, type SharedMatchEvent } from './events';
import { turnedRound } from './points';
import { standingFacts, seatOf, type MatchState, type Verdict } from './state';

/**
 * Whether both players must say `ready` first: to give their dice seeds, to accept a challenge, or to start the clock.
 */
export function waitsForPlayers({
  commitment,
  timeControl,
  challenger,
}: Pick<MatchCreated, 'commitment' | 'timeControl' | 'challenger'>): boolean {
  return commitment !== null || timeControl !== undefined || challenger !== null;
}

const UNROLLED = { playerSeeds: [null, null], serverSeeds: null, links: NO_LINKS } as const;

function created(setup: MatchCreated, stamp: Stamp): MatchState {
  const { kind, settings, players, origin, oneDevice, challenger, fixture, commitment, timeControl } = setup;
  const game = recordedRules(kind, setup.rulesVersion);
  const ready = !waitsForPlayers(setup);
  return {
    id: idOf(stamp.stream),
    game,
    settings,
    players,
    partners: setup.partners ?? null,
    origin,
    oneDevice,
    challenger,
    coloursByLot: setup.coloursByLot ?? false,
    fixture,
    backToBack: setup.backToBack ?? false,
    berserkAllowed: setup.berserk ?? false,
    berserk: [false, false],
    takebacks: setup.takebacks ? NO_TAKEBACKS : null,
    ready: [ready, ready],
    dice: commitment === null ? null : { ...UNROLLED, commitments: [commitment] },
    clock: timeControl ? newClock(timeControl) : null,
    clockOffsetMs: setup.clockOffsetMs ?? 0,
    play: game.start(settings),
    lastGame: null,
    overruled: null,
    unrated: false,
    inUnratedEvent: setup.unrated ?? false,
    flagged: false,
    rematch: null,
    report: null,
    claim: null,
    games: 0,
    begun: false,
    steps: null,
    moves: [0, 0],
    facts: null,
    notes: null,
    sheet: null,
    result: null,
    ruling: null,
    verdict: null,
    version: stamp.version,
    resultVersion: stamp.version,
    turnVersion: stamp.version,
    playedOn: dayOf(stamp),
    dateGiven: false,
    order: null,
    imported: null,
    updatedAt: stamp.at,
  };
}

function withFact(state: MatchState, fact: GameFact, stamp: Stamp): Partial<MatchState> {
  const { game, moves, takebacks, dice } = state;
  const mover = state.sheet ? null : game.moverOf(fact);
  const started = isGameStarted(fact);
  const step = game.describe(state.play, fact);
  const earlier = started ? null : state.steps;
  return {
    play: game.evolve(state.play, fact),
    dice: dice && 'n' in fact ? { ...dice, links: linksAfterFact(dice.links, fact) } : dice,
    games: state.games + Number(started),
    lastGame: isGameEnded(fact) ? fact : state.lastGame,
    begun: state.begun || !started,
    steps: step ? { step, earlier } : earlier,
    moves: mover === null ? moves : withSeat(moves, mover, moves[mover] + 1),
    takebacks: takebacks && takebacksAfter(game, takebacks, fact),
    facts: takebacks && { fact, earlier: state.facts },
    turnVersion: game.changesPosition(fact) ? stamp.version : state.turnVersion,
    playedOn: state.sheet ? state.playedOn : dayOf(stamp),
    dateGiven: state.dateGiven || (!state.sheet && !started),
  };
}

/** Plays the match again without its last facts, so that counts such as repetitions go back with the position. */
function takenBack(state: MatchState, count: number, stamp: Stamp): Partial<MatchState> {
  const start = { play: state.game.start(state.settings), steps: null, facts: null, takebacks: NO_TAKEBACKS };
  const again: MatchState = { ...state, ...start, moves: [0, 0] };
  for (const fact of standingFacts(state).slice(0, -count)) Object.assign(again, withFact(again, fact, stamp));
  const { play, steps, moves, facts, takebacks } = again;
  return { play, steps, moves, facts, takebacks, turnVersion: stamp.version };
}

/** All that goes by seat before play has to follow the players. */
export function withColours(state: MatchState, players: MatchState['players']): Partial<MatchState> {
  const { ready, dice, challenger, clock } = state;
  if (players[0] === state.players[0]) return { coloursByLot: false };
  return {
    coloursByLot: false,
    players,
    challenger: challenger === null ? null : otherSeat(challenger),
    ready: [ready[1], ready[0]],
    dice: dice && { ...dice, playerSeeds: [dice.playerSeeds[1], dice.playerSeeds[0]] },
    clock: clock && { ...clock, remainingMs: turnedRound(clock.remainingMs) },
  };
}

function stopped(clock: MatchState['clock'], now: number): MatchState['clock'] {
  return clock && { ...clock, ...readClock(clock, now), running: null, paused: null };
}

/** A clock that was running comes back paused, so that nobody is surprised by it. */
function beforeRuling(state: MatchState, now: number): MatchState['overruled'] {
  const { result, ruling, verdict, players, origin, games, clock, playedOn, dateGiven, unrated, overruled } = state;
  const held =
    clock && clock.running !== null ? { ...clock, ...readClock(clock, now), paused: 'arbiter' as const } : clock;
  const day = { playedOn, dateGiven, order: state.order };
  return { result, ruling, verdict, players, origin, games, clock: held, ...day, unrated, overruled };
}

/**
 * Attaching a file can exchange the seats of a match outside a tournament. The result is turned to fit, and earlier
 * rulings can no longer be undone, since they go by the old seats.
 */
function reseated({ fixture, players, result }: MatchState, [first]: MatchState['players']): Partial<MatchState> {
  if (fixture || !result) return {};
  if (first === players[0]) return { overruled: null };
  const { winner, score, reason } = result;
  return {
    overruled: null,
    result: { winner: winner === null ? null : otherSeat(winner), score: score && turnedRound(score), reason },
  };
}

/** Partners follow their sides into the other seat. */
function partnersOf({ players, partners }: MatchState, [first]: MatchState['players']): MatchState['partners'] {
  return partners && first !== players[0] ? [partners[1], partners[0]] : partners;
}

/** What an undo restores. It leaves alone a score sheet that was typed in or withdrawn after the ruling. */
function afterUndo({ overruled, origin, games }: MatchState): Partial<MatchState> {
  const keepsMoves = overruled?.result && [origin, overruled.origin].includes('transcribed');
  return keepsMoves ? { ...overruled, origin, games } : (overruled ?? {});
}

type Dating = Pick<MatchState, 'playedOn' | 'dateGiven' | 'order' | 'overruled'>;

/** Sets the date in the states that an undo would restore too, so that undoing a correction keeps it. */
function dated({ overruled }: Pick<MatchState, 'overruled'>, playedOn: string, order: Dating['order']): Dating {
  const earlier = overruled?.result ? { ...overruled, ...dated(overruled, playedOn, order) } : overruled;
  return { playedOn, dateGiven: true, order, overruled: earlier };
}

function verdictOf(type: Verdict['type'], state: MatchState, note: string | null, { actor, at }: Stamp): Verdict {
  return { type, by: actor, at, note, ownMatch: seatOf(state, actor) !== undefined };
}

function withSharedEvent(state: MatchState, event: SharedMatchEvent, stamp: Stamp): Partial<MatchState> {
  const { game, dice, clock, takebacks } = state;
  const now = Date.parse(stamp.at) + state.clockOffsetMs;
  if (isLinkEvent(event)) {
    return {
      dice: dice && { ...dice, links: linksAfter(dice.links, event, stamp) },
      turnVersion: event.type === 'match.dice-asked' ? stamp.version : state.turnVersion,
    };
  }
  switch (event.type) {
    case 'match.created':
      throw new Error(`${stamp.stream} is created twice`);
    case 'match.player-ready': {
      const { seat, seed, chain } = event.data;
      const linked = dice && chain ? { links: withChain(dice.links, seat, chain) } : {};
      return {
        ready: withSeat(state.ready, seat, true),
        dice: dice && { ...dice, ...linked, playerSeeds: withSeat(dice.playerSeeds, seat, seed) },
        turnVersion: stamp.version,
      };
    }
    case 'match.colours-drawn':
      return withColours(state, event.data.players);
    case 'match.berserked':
      return {
        berserk: withSeat(state.berserk, event.data.seat, true),
        clock: clock && evolveClock(clock, event, now),
      };
    case 'match.takeback-offered': {
      const { seat } = event.data;
      return { takebacks: takebacks && { ...takebacks, offer: seat, asked: withSeat(takebacks.asked, seat, true) } };
    }
    case 'match.takeback-declined':
      return { takebacks: takebacks && { ...takebacks, offer: null } };
    case 'match.takeback-accepted':
      return takenBack(state, event.data.facts, stamp);
    case 'match.record-attached': {
      const { playedOn, ...record } = event.data;
      const play = game.start(record.settings);
      return {
        ...record,
        ...reseated(state, record.players),
        partners: partnersOf(state, record.players),
        origin: 'imported',
        flagged: false,
        sheet: null,
        playedOn: playedOn ?? (state.result ? state.playedOn : dayOf(stamp)),
        dateGiven: state.dateGiven || playedOn !== null,
        play,
        games: 0,
        steps: null,
        dice: null,
        clock: null,
        lastGame: null,
      };
    }
    case 'match.game-imported':
      return {
        play: event.data.facts.reduce((play, fact) => game.evolve(play, fact), state.play),
        games: state.games + 1,
        flagged: state.flagged || !event.data.legal,
        lastGame: event.data.facts.findLast(isGameEnded) ?? null,
        begun: true,
      };
    case 'match.notes-added':
      return event.data;
    case 'match.dated':
      return dated(state, event.data.playedOn, event.data.order ?? state.order);
    case 'match.import-applied':
      return { imported: { id: event.data.import, at: stamp.at, before: state } };
    case 'match.import-undone':
      return { ...state.imported?.before, claim: state.claim, inUnratedEvent: state.inUnratedEvent };
    case 'match.sheet-transcribed': {
      const replaced = state.sheet?.replaced ?? { play: state.play, steps: state.steps };
      return {
        origin: 'transcribed',
        flagged: false,
        sheet: { ...event.data, by: stamp.actor, at: stamp.at, replaced },
        notes: event.data.notes,
        play: game.start(state.settings),
        games: 0,
        begun: true,
        steps: null,
        lastGame: null,
      };
    }
    case 'match.entry-flagged':
      return { flagged: true };
    case 'match.sheet-closed':
      return {};
    case 'match.sheet-withdrawn':
      return {
        ...state.sheet?.replaced,
        ...(state.result && { origin: 'result-only', games: 0 }),
        sheet: null,
        flagged: false,
        notes: null,
        begun: false,
        lastGame: null,
      };
    case 'match.finished':
      return { result: event.data, ruling: null, unrated: false, clock: stopped(clock, now) };
    case 'match.result-entered': {
      const {
        winner,
        score,
        forfeit,
        players = state.players,
        playedOn = state.result ? state.playedOn : dayOf(stamp),
      } = event.data;
      const played = event.data.losers ? 'penalty' : 'reported';
      const reason = !forfeit ? played : winner === null ? 'double-forfeit' : 'forfeit';
      const ruling = { by: stamp.actor, at: stamp.at, ...event.data };
      // A match that was created with its result has no earlier state to go back to: it would be open for play. So an
      // undo voids it instead.
      const onlyResult = !state.result && !state.fixture && state.origin === 'result-only';
      const { length } = state.settings;
      const ruled = {
        result: { winner, score, reason },
        ruling,
        verdict: null,
        unrated: Boolean(forfeit || event.data.unrated),
        overruled: onlyResult ? null : beforeRuling(state, now),
        claim: event.data.byHand ? { players, length, winner, score, playedOn, counts: true } : state.claim,
        players,
        partners: partnersOf(state, players),
        dateGiven: state.dateGiven || event.data.playedOn !== undefined,
        order: event.data.order ?? state.order,
        clock: stopped(clock, now),
      };
      // An attached file has given the day already.
      if (state.begun)
        return { ...ruled, playedOn: state.origin === 'imported' ? (event.data.playedOn ?? state.playedOn) : playedOn };
      return { ...ruled, playedOn, origin: 'result-only', games: 0, clock: null };
    }
    case 'match.result-reported':
      return {
        report: { ...event.data, disputed: false },
        result: { winner: null, reason: 'unconfirmed', score: null },
        playedOn: event.data.playedOn,
      };
    case 'match.report-disputed':
      return { report: state.report && { ...state.report, disputed: true } };
    case 'match.report-confirmed':
      return { report: null, result: null };
    case 'match.report-closed':
      return { report: null, result: { winner: null, reason: 'void', score: null } };
    case 'match.result-claimed': {
      const { completes, ...claim } = event.data;
      if (!completes || !state.result) return { claim };
      const { settings, score } = completes;
      return { claim, settings, play: game.start(settings), result: { ...state.result, score } };
    }
    case 'match.result-upheld':
      return { verdict: verdictOf('upheld', state, event.data.note, stamp) };
    case 'match.voided':
      return {
        ...(event.data.cause === 'ruling'
          ? { ruling: null, verdict: verdictOf('annulled', state, event.data.note ?? null, stamp) }
          : { verdict: null }),
        result: { winner: null, reason: 'void', score: null },
        overruled: beforeRuling(state, now),
        clock: stopped(clock, now),
      };
    case 'match.ruling-undone':
      return { ...afterUndo(state), partners: partnersOf(state, state.overruled?.players ?? state.players) };
    case 'match.clock-offset':
      return { clockOffsetMs: event.data.offsetMs };
    case 'match.rating-set':
      return { inUnratedEvent: event.data.unrated };
    case 'match.rematch-offered':
      return { rematch: event.data.match };
    case 'match.dice-recommitted':
      return {
        dice: dice && {
          ...dice,
          commitments: [...dice.commitments, event.data.commitment],
          serverSeeds: null,
          links: linksAfterNewSeed(dice.links, stamp),
        },
      };
    case 'match.dice-revealed':
      return { dice: dice && { ...dice, serverSeeds: event.data.seeds } };
    default:
      return {
        clock: clock && evolveClock(clock, event, now),
        begun: state.begun || event.type === 'match.clock-pressed',
      };
  }
}

/**
 * Whether this event changes an imported match after its import. Undoing a ruling does not count, since the undo of an
 * import begins with that, and nor does a rematch offer, a linked result or the marking of its tournament as unrated.
 */
function buildsOnImport({ imported }: MatchState, { type }: MatchEvent, { at }: Stamp): boolean {
  return (
    imported !== null &&
    imported.at !== at &&
    !['match.ruling-undone', 'match.rematch-offered', 'match.result-claimed', 'match.rating-set'].includes(type)
  );
}

export const match: Aggregate<MatchState, MatchEvent> = {
  category: 'match',
  evolve(state, event, stamp) {
    if (state === null && isSharedEvent(event) && event.type === 'match.created') return created(event.data, stamp);
    const current = begunState(state, stamp);
    const changes = isSharedEvent(event)
      ? withSharedEvent(current, event, stamp)
      : withFact(current, factOf(event), stamp);
    const next = copyOf(current);
    if (buildsOnImport(current, event, stamp)) next.imported = null;
    Object.assign(next, changes);
    next.resultVersion = 'result' in changes ? stamp.version : current.resultVersion;
    next.version = stamp.version;
    next.updatedAt = stamp.at;
    return next;
  },
  isAtRest: ({ result }) => result !== null,
};
