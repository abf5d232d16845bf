import type { FixtureState, TournamentState } from '@scorebook/domain';
import type { PairingRules } from '@scorebook/rounds';
import type { FaultCode } from '../../fault';
import type { Entry } from '../../files/event-reader';
import type { Tally } from '../tally';
import type { LadderMemory } from './ladder-memory';
import type { Particulars, RemarkCode } from './remarks';

/** One event of a tournament, as the checks of its pairings see it. */
export interface Step {
  readonly entry: Entry;
  readonly before: TournamentState;
  readonly after: TournamentState;
  readonly rules: PairingRules;
  readonly tally: Tally;
  readonly ladder: LadderMemory;
  /** The matches of these fixtures that are being played online. */
  begunAmong(fixtures: readonly FixtureState[]): Set<string>;
  remark(code: RemarkCode, particulars?: Particulars): void;
  /** The rules give something else. That is damage, unless the event is older than their versions. */
  differs(code: FaultCode, particulars?: Particulars): void;
}
