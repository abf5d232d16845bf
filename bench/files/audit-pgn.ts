import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chess } from '@scorebook/chess';
import type { Benchmark } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { systemPeer } from '../harness/peers';
import { SCOREBOOK, timeNode, timeProgram } from '../harness/programs';
import { seeded } from '../harness/seeded';
import { auditedPlies, fileText, randomMatch } from './random-games';

/** Neither program remembers anything from one game to the next, so repeating these games helps neither. */
const GAMES = 200;

export const auditPgn: Benchmark = {
  name: 'pgn',
  async run({ scratch, quick, note }) {
    const pgnExtract = systemPeer('pgn-extract');
    const dice = seeded(1);
    const games = Array.from({ length: GAMES }, () =>
      fileText(chess, 'pgn', randomMatch(chess, {}, dice, 40 + dice(90))),
    );
    const sample = `${games.join('\n')}\n`;
    const megabytes = quick ? 1 : 16;
    const text = sample.repeat(Math.ceil((megabytes * 2 ** 20) / sample.length));
    const [file, fourfold] = [join(scratch, 'games.pgn'), join(scratch, 'fourfold.pgn')];
    writeFileSync(file, text);
    writeFileSync(fourfold, text.repeat(4));

    const { ours, peer } = await inTurns(quick ? 1 : 5, {
      ours: () => timeNode([SCOREBOOK, 'audit', '--json', file]),
      peer: () => timeProgram(pgnExtract, ['-r', '--quiet', file]),
    });
    const longer = await timeNode([SCOREBOOK, 'audit', '--json', fourfold]);
    const plies = auditedPlies(ours[0]?.stdout);
    note(`${GAMES} random games, repeated to ${plies.toLocaleString('en')} plies. pgn-extract runs on one core.`);
    return [
      {
        work: `\`audit\` of a ${megabytes} MB PGN, on all cores`,
        ours: { value: plies / medianOf(ours, 'seconds'), unit: 'plies/s' },
        peer: { name: 'pgn-extract -r', value: plies / medianOf(peer, 'seconds') },
        target: { of: 'ratio', atLeast: 0.8 },
      },
      {
        work: `Peak memory in \`audit\` of ${4 * megabytes} MB`,
        ours: { value: longer.megabytes, unit: 'MB' },
        peer: { name: `the same at ${megabytes} MB`, value: medianOf(ours, 'megabytes') },
        target: { of: 'ratio', atMost: 1.25 },
      },
    ];
  },
};
