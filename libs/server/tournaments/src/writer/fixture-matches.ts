import {
  checkMayRule,
  chooseGame,
  findFixture,
  formatOf,
  isForfeit,
  lengthOf,
  matchAbove,
  matchPartnersOf,
  matchPlayersOf,
  playsFor,
  personsOf,
  ruleOnClock,
  seatedFixture,
  seatOf,
  traitsOf,
  winnerOf,
  type FixtureResult,
  type MatchEvent,
  type MatchState,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import type { MatchWriter } from '@scorebook/server-play';

type MatchId = string | null | undefined;

/** Also those that were replayed, and those that an undo would bring back. */
function matchesOf({ fixtures, shelvedPlayOff }: TournamentState): MatchId[] {
  const shelved = [...fixtures.flatMap((fixture) => fixture.shelved), ...Object.values(shelvedPlayOff).flat()];
  return [...fixtures, ...shelved].flatMap(({ match, drawn }) => [match, ...drawn.map((each) => each.match)]);
}

/**
 * Applies a tournament's event to the fixture's match. It checks the right to rule here too, so that no tournament
 * command lets an arbiter rule on their own online match.
 */
export class FixtureMatches {
  constructor(
    private readonly unit: UnitOfWork,
    private readonly matches: MatchWriter,
  ) {}

  async follow({ type, data }: TournamentEvent, before: TournamentState, after: TournamentState): Promise<void> {
    if (type === 'tournament.rating-set') return this.setUnrated(matchesOf(after), data.unrated);
    if (!('fixture' in data)) return;
    const [was, is] = [findFixture(before, data.fixture), findFixture(after, data.fixture)];
    switch (type) {
      case 'tournament.fixture-opened':
        return this.open(after, data.fixture);
      case 'tournament.fixture-cleared':
      case 'tournament.fixture-removed':
        return this.annul([data.match, ...(was?.drawn.map(({ match }) => match) ?? [])]);
      case 'tournament.draw-undone':
        return this.annul([was?.match, was?.drawn.at(-1)?.match]);
      case 'tournament.fixture-restored':
        return this.undoRuling([data.match, ...(is?.drawn.map(({ match }) => match) ?? [])]);
      case 'tournament.result-undone':
        // A file's match is voided by the event that follows.
        return this.undoRuling(was?.results.at(-1)?.source === 'file' ? [] : [is?.match]);
      case 'tournament.fixture-adjourned':
        return this.holdClock(is?.match, data.adjourned);
      case 'tournament.result-recorded':
        return this.impose(after, is?.match, data);
    }
  }

  private open(state: TournamentState, fixtureId: string): void {
    const { kind, variant, options, clock } = state;
    const fixture = accepted(seatedFixture(state, fixtureId));
    const chosen = accepted(chooseGame({ kind, variant, options, length: lengthOf(state, fixture) }));
    const link = {
      tournament: state.id,
      fixture: fixture.id,
      section: matchAbove(state, fixture).section,
      round: fixture.round,
      ...(traitsOf(state).continuous && { continuous: true as const }),
    };
    const players = matchPlayersOf(state, fixture.seated);
    const terms = {
      ...formatOf(state).matchTerms?.(state.rules),
      partners: matchPartnersOf(state, fixture.seated),
      unrated: state.unrated,
    };
    this.matches.open(this.unit, fixture.match, { ...chosen, ...terms, players, clock, fixture: link });
  }

  private annul(ids: readonly MatchId[]): Promise<void> {
    return this.inMatches(ids, (match) => {
      accepted(checkMayRule(match, this.unit.actor));
      return [{ type: 'match.voided', data: { cause: 'correction' } }];
    });
  }

  private undoRuling(ids: readonly MatchId[]): Promise<void> {
    return this.inMatches(ids, (match) => {
      accepted(checkMayRule({ ...match, ...match.overruled }, this.unit.actor));
      return [{ type: 'match.ruling-undone', data: {} }];
    });
  }

  private setUnrated(ids: readonly MatchId[], unrated: boolean): Promise<void> {
    return this.inMatches(ids, (match) =>
      match.inUnratedEvent === unrated ? [] : [{ type: 'match.rating-set', data: { unrated } }],
    );
  }

  private holdClock(id: MatchId, adjourned: boolean): Promise<void> {
    return this.inMatches([id], (match) => {
      const { clock, result } = match;
      if (result || !clock || clock.running === null || adjourned === (clock.paused === 'arbiter')) return [];
      const { actor, now } = this.unit;
      return accepted(ruleOnClock(match, { type: adjourned ? 'pause' : 'resume' }, { actor, note: null }, now));
    });
  }

  /**
   * Enters a result in the match when it reached the tournament first: from a withdrawal, a tournament file or a
   * correction for rating.
   */
  private impose(state: TournamentState, id: MatchId, given: FixtureResult): Promise<void> {
    const { type, score, source, unrated, playedOn, ratingOnly } = given;
    const winner = given.winner && personsOf(state, given.winner)[0];
    const losers = given.losers?.map((loser) => personsOf(state, loser)[0]);
    return this.inMatches([id], (match) => {
      const otherLosers = String(losers) !== String(match.ruling?.losers);
      const corrects =
        ratingOnly && (otherLosers || winnerOf(match) !== winner || isForfeit(match) !== (type !== 'played'));
      if (match.result && source !== 'withdrawal' && !corrects) return [];
      const { actor } = this.unit;
      // Only a result in the actor's own favour needs the right to rule. Anyone may give up their own match.
      const ownMatch = playsFor(state, actor.id, given.winner ?? '') && accepted(checkMayRule(match, actor)).ownMatch;
      const result = { winner: seatOf(match, winner ?? '') ?? null, losers, score, note: null, ownMatch, playedOn };
      return [{ type: 'match.result-entered', data: { ...result, unrated, forfeit: type !== 'played' || undefined } }];
    });
  }

  private async inMatches(ids: readonly MatchId[], decide: (match: MatchState) => MatchEvent[]): Promise<void> {
    for (const id of ids.flatMap((each) => each ?? [])) {
      const match = await this.matches.load(this.unit, id);
      await this.matches.record(this.unit, match, decide(match));
    }
  }
}
