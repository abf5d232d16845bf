import type { MatchCreated, MatchState } from '@scorebook/domain';
import { resultOf, type MatchHistory, type MatchResult } from '@scorebook/ratings';
import type { Commit } from '../entries';

/** A play that the judge has dropped to save memory. Only one in which a player never moved is still needed. */
type Dropped = { readonly play: unknown } | 'both-moved';

/** Reads each match's result off the states that its judge has reached. */
export class MatchResults {
  private readonly histories = new Map<string, MatchHistory>();
  /** By the empty play that stands in for it. */
  private readonly dropped = new WeakMap<object, Dropped>();

  /** `reached` is the state after the commit, and `kept` what the judge keeps of it. */
  after(commit: Commit, reached: MatchState, kept: MatchState): MatchResult | null {
    const earlier = this.dropped.get(reached.play as object);
    const state = typeof earlier === 'object' ? { ...reached, play: earlier.play } : reached;
    if (kept.play !== reached.play && state.game.movers) {
      const bothMoved = earlier === 'both-moved' || state.game.movers(state.play) === 2;
      this.dropped.set(kept.play as object, bothMoved ? 'both-moved' : { play: state.play });
    }
    const history = this.historyAfter(commit);
    return state.result && resultOf(state, { ...history, bothMoved: earlier === 'both-moved' });
  }

  private historyAfter(commit: Commit): MatchHistory {
    const [{ stream, position, body }] = commit;
    const known = this.histories.get(stream);
    const finished = known?.finished ?? commit.find(({ type }) => type === 'match.finished')?.position;
    if (known && known.finished === finished) return known;
    const history = { opened: position, control: (body.data as MatchCreated).timeControl, ...known, finished };
    this.histories.set(stream, history);
    return history;
  }
}
