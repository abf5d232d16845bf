import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { SCOREBOOK, timeProgram } from '../harness/programs';

export const commandStart: Benchmark = {
  name: 'command',
  async run({ scratch, quick }) {
    const file = join(scratch, 'one.pgn');
    writeFileSync(file, '1. e4 e5 2. Nf3 *\n');
    const { ours, node } = await inTurns(quick ? 1 : 11, {
      ours: () => timeProgram(process.execPath, [SCOREBOOK, 'audit', file]),
      node: () => timeProgram(process.execPath, ['--eval', '0']),
    });
    return [
      {
        work: 'Start of a file command: `audit` of one game',
        ours: { value: medianOf(ours, 'seconds'), unit: 's' },
        peer: { name: 'Node doing nothing', value: medianOf(node, 'seconds') },
        target: { of: 'figure', atMost: 0.3 },
      },
    ];
  },
};
