import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { backgammon } from '@scorebook/backgammon';
import type { Benchmark } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { systemPeer } from '../harness/peers';
import { SCOREBOOK, timeNode, timeProgram } from '../harness/programs';
import { seeded } from '../harness/seeded';
import { auditedPlies, fileText, randomMatch } from './random-games';

const QUIET = ['set sound enable off', 'set display off', 'set confirm new off'];

export const auditMat: Benchmark = {
  name: 'mat',
  async run({ scratch, quick, note }) {
    const gnubg = systemPeer('gnubg');
    const dice = seeded(2);
    const matches = Array.from({ length: quick ? 2 : 10 }, () =>
      fileText(backgammon, 'mat', randomMatch(backgammon, { length: 5 }, dice, Infinity)),
    );
    const files = Array.from({ length: quick ? 20 : 300 }, (_, index) => `${index}.mat`);
    files.forEach((file, index) => writeFileSync(join(scratch, file), matches[index % matches.length] ?? ''));
    const imports = files.flatMap((file) => [`import mat "${file}"`, 'show score']);
    writeFileSync(join(scratch, 'commands'), [...QUIET, ...imports, ''].join('\n'));

    const env = { ...process.env, LC_ALL: 'C.UTF-8', HOME: scratch };
    const { ours, peer } = await inTurns(quick ? 1 : 3, {
      ours: () => timeNode([SCOREBOOK, 'audit', '--json', ...files], { cwd: scratch }),
      peer: () => timeProgram(gnubg, ['-t', '-q', '-r', '-c', 'commands'], { cwd: scratch, env }),
    });
    const imported = peer[0]?.stdout.match(/The score \(after [1-9]/g)?.length ?? 0;
    if (imported < files.length) throw new Error(`gnubg imported only ${imported} of ${files.length} files.`);
    const plies = auditedPlies(ours[0]?.stdout);
    note(`${files.length} files of random 5-point matches, ${plies.toLocaleString('en')} plies in all.`);
    return [
      {
        work: '`audit` of MAT files',
        ours: { value: plies / medianOf(ours, 'seconds'), unit: 'plies/s' },
        peer: { name: "gnubg's import", value: plies / medianOf(peer, 'seconds') },
        target: { of: 'ratio', atLeast: 0.5 },
      },
    ];
  },
};
