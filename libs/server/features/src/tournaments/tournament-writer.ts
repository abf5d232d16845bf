import { Injectable } from '@nestjs/common';
import {
  chooseGame,
  dependentsFinder,
  findFixture,
  isForfeit,
  lengthOf,
  Proceedings,
  recordResult,
  scoreOf,
  seatedFixture,
  seatOf,
  tournament,
  turnedRound,
  winnerOf,
  type Dependents,
  type FixtureResult,
  type FixtureState,
  type MatchEvent,
  type MatchState,
  type SeatedFixture,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import type { Change } from '../platform/change';
import { accepted, refusal } from '../platform/refusals';
import { randomSeed } from '../platform/secrets';

export interface LoadedFixture {
  readonly state: TournamentState;
  readonly fixture: SeatedFixture;
  readonly match: MatchState;
}

/** The day on which a round was played, where that is not today. */
type DayOfRound = (round: number) => string | undefined;

export function proceed(state: TournamentState): Proceedings {
  return new Proceedings(state, randomSeed());
}

/** Keeps a tournament's matches in step with its fixtures, in the same commit. */
@Injectable()
export class TournamentWriter {
  constructor(private readonly matches: MatchWriter) {}

  async load(change: Change, id: string): Promise<TournamentState> {
    const state = await change.load(tournament, id);
    if (!state || state.status === 'discarded') throw refusal('tournament-not-found');
    return state;
  }

  async loadFixture(change: Change, id: string, fixtureId: string): Promise<LoadedFixture> {
    const state = await this.load(change, id);
    const fixture = accepted(seatedFixture(state, fixtureId));
    return { state, fixture, match: await this.matches.load(change, fixture.match) };
  }

  /** Which of these fixtures' open matches are being played online. A move in one makes the change start again. */
  async begunAmong(change: Change, fixtures: readonly FixtureState[]): Promise<Set<string>> {
    const begun = new Set<string>();
    for (const { status, match } of fixtures) {
      const state = status === 'open' && match !== null ? await this.matches.load(change, match) : null;
      if (state && (state.begun || state.result)) begun.add(state.id);
    }
    return begun;
  }

  async dependentsOf(
    change: Change,
    { state, fixture }: LoadedFixture,
    policy: Dependents['policy'] = 'keep',
  ): Promise<Dependents> {
    return { policy, begun: await this.begunAmong(change, dependentsFinder(state)(fixture.id)) };
  }

  async record(change: Change, id: string, events: readonly TournamentEvent[], dayOf?: DayOfRound): Promise<void> {
    for (const event of events) await this.follow(change, change.record(tournament, id, [event]), event, dayOf);
  }

  /** Takes the result that a fixture's match has come to into the tournament. */
  async acceptResult(
    change: Change,
    loaded: LoadedFixture,
    source: FixtureResult['source'],
    policy?: Dependents['policy'],
  ): Promise<TournamentEvent[]> {
    const { state, fixture, match } = loaded;
    const [winner, score] = [winnerOf(match), scoreOf(match)];
    // The players may have sat the other way round, or a file may list them so.
    const turned = match.players[0] !== fixture.seated[0];
    const reported = {
      type: !isForfeit(match) ? 'played' : winner === null ? 'double-forfeit' : 'forfeit',
      winner,
      score: isForfeit(match) ? null : score && turned ? turnedRound(score) : score,
      source,
      note: match.ruling?.note ?? null,
      ownResult: match.ruling?.ownMatch ?? false,
      ...(turned && match.game.hasColours && { reversed: true }),
    } as const;
    const events = accepted(
      recordResult(proceed(state), fixture, reported, await this.dependentsOf(change, loaded, policy)),
    );
    await this.record(change, state.id, events);
    return events;
  }

  /** `state` is the tournament just after the event. */
  private async follow(
    change: Change,
    state: TournamentState,
    { type, data }: TournamentEvent,
    dayOf?: DayOfRound,
  ): Promise<void> {
    const inMatch = async (
      id: string | null | undefined,
      decide: (match: MatchState) => MatchEvent[],
    ): Promise<void> => {
      const match = id ? await this.matches.load(change, id) : null;
      if (match) await this.matches.record(change, match, decide(match));
    };
    switch (type) {
      case 'tournament.fixture-opened':
        return this.openMatch(change, state, accepted(seatedFixture(state, data.fixture)));
      case 'tournament.fixture-cleared':
      case 'tournament.fixture-removed':
        return inMatch(data.match, () => [{ type: 'match.voided', data: { cause: 'correction' } }]);
      case 'tournament.fixture-restored':
      case 'tournament.result-undone':
        // When a first result is undone, its fixture is cleared next.
        return inMatch(findFixture(state, data.fixture)?.match, ({ overruled }) =>
          overruled ? [{ type: 'match.ruling-undone', data: {} }] : [],
        );
      case 'tournament.result-recorded': {
        // A withdrawal and a tournament file give results that the match has not heard of.
        const { match: id, round = 0 } = findFixture(state, data.fixture) ?? {};
        return inMatch(id, (match) => {
          if (match.result && data.source !== 'withdrawal') return [];
          const winner = seatOf(match, data.winner ?? '') ?? null;
          return [
            {
              type: 'match.result-entered',
              data: {
                winner,
                score: null,
                note: null,
                ownMatch: false,
                forfeit: data.type !== 'played' || undefined,
                playedOn: dayOf?.(round),
              },
            },
          ];
        });
      }
    }
  }

  private openMatch(change: Change, state: TournamentState, fixture: SeatedFixture): void {
    const { kind, variant, options, clock } = state;
    const chosen = accepted(chooseGame({ kind, variant, options, length: lengthOf(state, fixture) }));
    const link = { tournament: state.id, fixture: fixture.id, section: fixture.section, round: fixture.round };
    this.matches.open(change, fixture.match, { ...chosen, players: fixture.seated, clock, fixture: link });
  }
}
