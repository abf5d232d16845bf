import { draughtsRules } from '@scorebook/draughts';
import { searchDraughts } from '@scorebook/draughts-engine';
import { pick, seeded, type Dice } from '../harness/seeded';

const PLIES = 4;
/** Half a man, so an opening that gives one away is left out. */
const MOST_LEAD = 50;
/** Where captures are forced early, few short openings are level, so they grow by a ply after so many tries. */
const TRIES_PER_LENGTH = 400;

function randomLine(variant: string, plies: number, dice: Dice): { moves: string[]; position: string } {
  const moves: string[] = [];
  const start = draughtsRules.begin(variant, null, {});
  let position = start.ok ? draughtsRules.position(start.value) : '';
  while (moves.length < plies) {
    const choices = draughtsRules.moves({ variant, position });
    if (!choices.ok) throw new Error(`${variant} cannot be played: ${choices.refusal.code}`);
    const choice = pick(choices.value, dice);
    moves.push(choice.move);
    position = choice.position;
  }
  return { moves, position };
}

/** Random first moves that lead to different positions, none with a clear lead. */
export function openingsOf(variant: string, count: number, seed: number): string[][] {
  const dice = seeded(seed);
  const seen = new Set<string>();
  const openings: string[][] = [];
  for (let tries = 0; openings.length < count; tries++) {
    const { moves, position } = randomLine(variant, PLIES + Math.floor(tries / TRIES_PER_LENGTH), dice);
    if (seen.has(position)) continue;
    seen.add(position);
    const report = searchDraughts({ variant, position, limits: { depth: 4 } }, performance);
    if (report.ok && Math.abs(report.value.lines[0]?.score ?? Infinity) <= MOST_LEAD) openings.push(moves);
  }
  return openings;
}
