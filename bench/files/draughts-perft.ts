import type { Benchmark } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { installPeer } from '../harness/peers';
import { childScript, SCOREBOOK, timeNode } from '../harness/programs';

export const draughtsPerft: Benchmark = {
  name: 'perft',
  async run({ quick, note }) {
    const folder = await installPeer({ 'rapid-draughts': '1.0.6' });
    const depth = quick ? '7' : '10';
    const { ours, peer } = await inTurns(quick ? 1 : 3, {
      ours: () => timeNode([SCOREBOOK, 'perft', '--kind', 'draughts', '--variant', 'english', '--depth', depth]),
      peer: () => timeNode([childScript('rapid-draughts'), folder, depth]),
    });
    const [nodes = NaN, ...others] = new Set([...ours, ...peer].map(({ stdout }) => Number(stdout)));
    if (others.length > 0) throw new Error(`The counts differ: ${nodes} and ${others.join(', ')}.`);
    note(`Depth ${depth} from the start, ${nodes.toLocaleString('en')} nodes by both programs.`);
    return [
      {
        work: 'English draughts perft',
        ours: { value: nodes / medianOf(ours, 'seconds'), unit: 'nodes/s' },
        peer: { name: 'rapid-draughts 1.0.6', value: nodes / medianOf(peer, 'seconds') },
        target: { of: 'ratio', atLeast: 5 },
      },
    ];
  },
};
