import type { Player } from '../field';
import type { Pair } from '../matching/maximum-matching';
import { Shortlist } from '../matching/shortlist';
import type { Allowed, Place } from '../seating';
import { type Bracket, mayMeetFrom, pairedWithin } from './bracket';
import type { Criterion } from './quality-criteria';

/**
 * The ways to pair a bracket that no criterion has ruled out yet. Two players who are matched but may not meet count as
 * unpaired.
 */
export class Candidates {
  private readonly shortlist: Shortlist<Place>;

  constructor(
    private readonly bracket: Bracket,
    sample: readonly Pair<Place>[],
    allowed: Allowed,
  ) {
    this.shortlist = new Shortlist(sample, allowed);
  }

  keepBest(...criteria: readonly Criterion[]): void {
    for (const criterion of criteria) {
      this.shortlist.minimise((a, b) => {
        if (a !== null && b !== null && mayMeetFrom(this.bracket, a, b)) return criterion(a, b) + criterion(b, a);
        return (a === null ? 0 : criterion(a, null)) + (b === null ? 0 : criterion(b, null));
      });
    }
  }

  /** Keeps those in which the player's opponent passes the test, if there are any, and says whether there are. */
  keepIfPossible(player: Player, test: (opponent: Place) => boolean): boolean {
    this.shortlist.prefer(player, (partner) => (test(this.asOpponent(player, partner)) ? 0 : 1));
    return test(this.opponentOf(player));
  }

  /** For a player whom every candidate pairs: keeps those with the highest-ranked opponent. */
  settle(player: Player): void {
    this.shortlist.prefer(player, (partner) => partner?.rank ?? Infinity);
    this.shortlist.fix(player);
  }

  /** The opponent in a sample candidate. The sample stays the same until more candidates are ruled out. */
  opponentOf(player: Player): Place {
    return this.asOpponent(player, this.shortlist.partnerOf(player));
  }

  staysInBracket(player: Player): boolean {
    return pairedWithin(this.bracket.score, player, this.opponentOf(player));
  }

  private asOpponent(player: Player, partner: Place): Place {
    return partner !== null && mayMeetFrom(this.bracket, player, partner) ? partner : null;
  }
}
