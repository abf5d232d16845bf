import {
  advancing,
  findFixture,
  lotIn,
  planOf,
  TournamentDecision,
  type Drawn,
  type FixtureResult,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { drawLot, wasCommittedTo } from '@scorebook/ledger';
import { Damage } from '../../fault';
import { sameJson } from '../entries';
import type { Step } from './step';

/** Each seed is the one that was committed to, or the one that this lot had before. */
export function checkSeed(step: Step, event: TournamentEvent): void {
  const { before, entry, tally } = step;
  const { name, lot } = lotIn(before, event) ?? {};
  if (!name || !lot) return;
  const [committed, earlier] = [wasCommittedTo(before.lots, name, lot), before.lots.seeds[name]];
  if (committed === false) throw new Damage(entry, earlier === undefined ? 'lot-not-committed' : 'lot-redrawn');
  if (earlier === undefined || earlier !== lot) tally[committed ? 'committedLots' : 'uncommittedLots']++;
  if (earlier !== undefined && (earlier !== lot || name === 'ties')) step.remark('lot-drawn-again');
}

/** Before seeds were committed to, the hat was filled in the order of the list, and the first colour's seed not kept. */
function checkUnversionedDraw(step: Step, { lot, order, planLot = '', fixtures }: Drawn): void {
  const { before, entry, tally } = step;
  const plan = planOf(before, order, planLot);
  const asPlanned = sameJson(fixtures, plan.fixtures);
  if ((plan.planLot !== undefined && !asPlanned) || (lot !== null && !sameJson(order, drawLot(lot, before.players))))
    throw new Damage(entry, 'wrong-lot');
  tally.uncommittedLots++;
  if (asPlanned && (before.draw !== 'seeded' || sameJson(order, before.players))) tally.tournamentDraws++;
  else step.differs('wrong-draw');
}

export function checkDraw(step: Step, drawn: Drawn, isVersioned: boolean): void {
  const { before, entry, rules, tally } = step;
  if (before.status !== 'draft') throw new Damage(entry, 'lot-redrawn');
  if (!isVersioned) return checkUnversionedDraw(step, drawn);
  const { nextLot: _nextLot, ...recorded } = drawn;
  // Equal ratings are put in order by titles and names, which the log does not hold.
  const due = drawn.seed && rules.draw(before, drawn.seed, drawn.order);
  if (!due || !sameJson(recorded, due)) throw new Damage(entry, before.draw === 'lot' ? 'wrong-lot' : 'wrong-draw');
  tally.tournamentDraws++;
}

/** Whether a lot that settles a tie or a drawn match gives what its seed gives. */
export function followsFromSeed(state: TournamentState, { type, data }: TournamentEvent): boolean {
  if (type === 'tournament.lot-drawn')
    return data.lot === null || sameJson(data.order, drawLot(data.lot, state.players));
  const result = type === 'tournament.result-recorded' ? data : type === 'tournament.team-match-scored' && data.result;
  if (!result || result.lot === undefined) return true;
  return result.advances === drawLot(result.lot, findFixture(state, result.fixture)?.seated ?? [])[0];
}

/** Who goes on from a drawn match is for the tournament's rule to say. The board count is checked with the boards. */
export function checkAdvancing(step: Step, { fixture: id, advances, lot }: FixtureResult): void {
  const { before } = step;
  const [[first, second], { drawRule }] = [findFixture(before, id)?.seated ?? [], before.rules];
  if (advances === undefined || !first || !second || drawRule === 'board-count') return;
  const due = (): unknown => advancing(new TournamentDecision(before, ''), { id, seated: [first, second] }).advances;
  if (drawRule === 'lot' ? lot === undefined : lot !== undefined || advances !== due()) step.differs('wrong-advance');
}
