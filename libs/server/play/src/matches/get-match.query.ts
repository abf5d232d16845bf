import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Clock, Match } from '@scorebook/contracts';
import {
  actionsOf,
  isMemberId,
  match,
  readClock,
  seatToAct,
  stepsOf,
  tickingSeat,
  type Actor,
  type ClockState,
  type MatchState,
} from '@scorebook/domain';
import { checkTakesSheet, contradictsResult } from '@scorebook/records';
import { steadyClock, Streams, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { LRUCache } from 'lru-cache';
import { playRefusal } from '../refusals';
import { MatchSummaries } from './match-summaries';

function clockAt(clock: ClockState): Clock {
  const { now, offsetMs } = steadyClock.read();
  const { remainingMs, freeMs } = readClock(clock, now);
  return {
    remainingMs: [...remainingMs],
    freeMs,
    running: tickingSeat(clock),
    paused: clock.paused,
    away: [...clock.away],
    now: new Date(now - offsetMs).toISOString(),
  };
}

type Board = Pick<Match, 'position' | 'actions' | 'actionsBySeat' | 'view' | 'steps'>;

const CACHED_BOARDS = 100;

function boardOf(state: MatchState): Board {
  const { game, play } = state;
  const toAct = seatToAct(state);
  const actionsBySeat: Board['actionsBySeat'] = [actionsOf(state, 0), actionsOf(state, 1)];
  return {
    position: game.position(play),
    actions: toAct === null ? [] : actionsBySeat[toAct],
    actionsBySeat,
    view: game.view(play, !state.result),
    steps: stepsOf(state),
  };
}

export class GetMatch extends Query<Match> {
  /** Without a version, the match as it stands. */
  constructor(
    readonly id: string,
    readonly viewer: Actor | null = null,
    readonly version?: number,
  ) {
    super();
  }
}

@QueryHandler(GetMatch)
export class GetMatchHandler implements IQueryHandler<GetMatch> {
  /** After a move, the opponent and every spectator ask for the same board. */
  private readonly boards = new LRUCache<MatchState, Board>({ max: CACHED_BOARDS, memoMethod: boardOf });

  constructor(
    private readonly people: People,
    private readonly streams: Streams,
    private readonly summaries: MatchSummaries,
    private readonly texts: Texts,
  ) {}

  async execute({ id, viewer, version }: GetMatch): Promise<Match> {
    const state = await (version
      ? this.streams.stateAt(match, id, { throughVersion: version })
      : this.streams.stateOf(match, id));
    if (!state) throw playRefusal('match-not-found');
    const { game, dice } = state;
    return {
      version: state.version,
      ...(await this.summaries.of(state)),
      ...this.boards.memo(state),
      settings: { ...state.settings },
      dice:
        dice && state.origin === 'online'
          ? {
              commitments: [...dice.commitments],
              playerSeeds: [...dice.playerSeeds],
              serverSeeds: dice.serverSeeds && [...dice.serverSeeds],
              ...(game.rollsDice && { links: dice.links }),
            }
          : null,
      ruling: await this.rulingOf(state.ruling, viewer),
      verdict: await this.verdictOf(state, viewer),
      sheet: await this.sheetOf(state, viewer),
      takesSheet: checkTakesSheet(state).ok,
      clock: state.clock && clockAt(state.clock),
      ...(state.takebacks && { takebacks: state.takebacks }),
      ...(state.berserkAllowed && { berserk: state.berserk }),
      ...(state.backToBack && { backToBack: true }),
      repeated: state.lastGame?.repeated?.slice() ?? null,
      rematch: state.rematch,
      formats: state.games > 0 ? game.formats.map((format) => format.id) : [],
    };
  }

  private async sheetOf(state: MatchState, viewer: Actor | null): Promise<Match['sheet']> {
    const author = await this.rulingOf(state.sheet, viewer);
    return author && { ...author, contradictsResult: contradictsResult(state, state.play) };
  }

  private async verdictOf({ verdict }: MatchState, viewer: Actor | null): Promise<Match['verdict']> {
    const author = await this.rulingOf(verdict, viewer);
    return verdict && author && { ...author, type: verdict.type };
  }

  private async rulingOf(
    ruling: MatchState['ruling' | 'verdict' | 'sheet'],
    viewer: Actor | null,
  ): Promise<Match['ruling']> {
    if (!ruling) return null;
    const by = isMemberId(ruling.by) ? (await this.people.lookUp([ruling.by]))(ruling.by) : null;
    const reason = (await this.people.reasonsFor(viewer, [ruling.note])).get(ruling.note) ?? null;
    return { by, at: ruling.at, reason, ownMatch: ruling.ownMatch };
  }
}
