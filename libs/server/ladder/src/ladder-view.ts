import type { Ladder, LadderChallenge, LadderPlace, LadderStep, Person, Rung } from '@scorebook/contracts';
import { entryOf, type Standing, type TournamentState } from '@scorebook/domain';
import {
  nextIdleDay,
  obstacleTo,
  openChallengeOf,
  ownerOf,
  pathOf,
  pathStepOf,
  withinReach,
  type Challenge,
  type PathStep,
  type Position,
} from '@scorebook/formats-ladder';

const LATEST_STEPS = 30;

/** Words a ladder as it stands for the API. */
export class LadderView {
  private readonly records: ReadonlyMap<string, Standing>;

  constructor(
    private readonly state: TournamentState,
    private readonly position: Position,
    standings: readonly Standing[],
    private readonly person: (id: string) => Person,
  ) {
    this.records = new Map(standings.map((row) => [row.player, row]));
  }

  whole(): Ladder {
    const { order, book, turns } = this.position;
    const latest = turns.slice(-LATEST_STEPS).flatMap((turn) => {
      const step = pathStepOf(turn, ownerOf(turn));
      return step ? this.step(ownerOf(turn), step) : [];
    });
    return {
      open: book.runsSince !== null,
      rungs: order.map((player, index) => this.rung(player, index)),
      challenges: (this.state.cancellation ? [] : book.open).map((challenge) => this.challenge(challenge)),
      latest: latest.reverse(),
    };
  }

  place(player: string, today: string): LadderPlace {
    const { position } = this;
    const { order, book, away } = position;
    const [index, challenge, open] = [
      order.indexOf(player),
      openChallengeOf(position, player),
      book.runsSince !== null,
    ];
    return {
      open,
      rungs: order.length,
      own: index < 0 ? null : this.rung(player, index),
      challenge: challenge ? this.challenge(challenge) : null,
      reach: (open && !away.has(player) ? withinReach(position, player) : []).map((defender) => ({
        rung: order.indexOf(defender) + 1,
        player: this.person(defender),
        obstacle: obstacleTo(position, player, defender, today),
      })),
      path: pathOf(position, player).map((step) => this.step(player, step)),
    };
  }

  private rung(player: string, index: number): Rung {
    const { position } = this;
    const { won = 0, drawn = 0, lost = 0 } = this.records.get(player) ?? {};
    const isSafe = index === position.order.length - 1 || openChallengeOf(position, player);
    return {
      rung: index + 1,
      player: this.person(player),
      rating: entryOf(this.state, player)?.rating ?? null,
      away: position.away.has(player),
      won,
      drawn,
      lost,
      idleOn: isSafe ? null : nextIdleDay(position, player),
    };
  }

  private challenge({ number, challenger, defender, lastDay, game: fixture }: Challenge): LadderChallenge {
    return { number, challenger: this.person(challenger), defender: this.person(defender), lastDay, fixture };
  }

  private step(player: string, { other, game: fixture, ...step }: PathStep): LadderStep {
    return { ...step, player: this.person(player), other: other === null ? null : this.person(other), fixture };
  }
}
