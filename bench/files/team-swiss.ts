import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark, Row } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { installPythonPeer } from '../harness/peers';
import { SCOREBOOK, timeProgram } from '../harness/programs';

const REFERENCE = '../shared/chess/teams/25-large-t151-r11.trf';

/** The column at which each kind of record names its round, and its width. */
const ROUND_AT: Readonly<Record<string, readonly [number, number]>> = { 240: [6, 9], 300: [4, 7], 330: [7, 10] };

/** The file as it stood before a round was paired: with that round's requested byes, and without totals. */
function before(round: number, file: string): string {
  const lines = file.split(/\r?\n/).flatMap((line) => {
    const code = line.slice(0, 3);
    if (code === '001') return line.slice(0, 80).padEnd(89) + line.slice(89, 79 + 10 * round);
    if (code === '310') return line.slice(0, 54).padEnd(71) + line.slice(71);
    if (code === '320') return line.slice(0, 9 + 4 * round);
    const own = ROUND_AT[code] ? Number(line.slice(...ROUND_AT[code])) : 0;
    return own < round || (code === '240' && own === round) ? line : [];
  });
  return lines.join('\n');
}

function games(pairs: readonly (readonly number[])[]): string {
  return String(pairs.filter((pair) => !pair.includes(0)).sort());
}

export const teamSwiss: Benchmark = {
  name: 'team-swiss',
  async run({ scratch, quick, note }) {
    const python = await installPythonPeer('gacrux==1.11.65', 'networkx==3.6.1');
    const times: { round: number; ours: number; theirs: number }[] = [];
    for (let round = 1; round <= (quick ? 1 : 11); round++) {
      const file = join(scratch, `${round}.trf`);
      writeFileSync(file, before(round, readFileSync(REFERENCE, 'utf8')));
      const checker = ['-m', 'gacrux.pairingchecker', '-i', file, '-F', 'JSON', '-p', '-n', String(round)];
      const { ours, theirs } = await inTurns(quick ? 1 : 3, {
        ours: () => timeProgram(process.execPath, [SCOREBOOK, 'pair', '--json', file]),
        theirs: () => timeProgram(python, checker),
      });
      const [own, other] = [JSON.parse(ours[0]?.stdout ?? ''), JSON.parse(theirs[0]?.stdout ?? '')];
      if (games(own.pairs) !== games(other.pairingResult.pairs)) throw new Error(`Round ${round} was paired wrongly.`);
      times.push({ round, ours: medianOf(ours, 'seconds'), theirs: medianOf(theirs, 'seconds') });
    }
    const rowOf = (work: string, rounds: typeof times): Row => ({
      work: `Team Swiss of 151 teams, the same pairing: ${work}`,
      ours: { value: rounds.reduce((sum, { ours }) => sum + ours, 0), unit: 's' },
      peer: { name: 'Gacrux 1.11.65', value: rounds.reduce((sum, { theirs }) => sum + theirs, 0) },
      target: { of: 'ratio', atMost: 0.1 },
    });
    const slowest = times.toSorted((a, b) => b.theirs - a.theirs).slice(0, 1);
    note(`The team event is ${REFERENCE}. Both are timed as commands, from start to exit.`);
    return [rowOf(`round ${slowest[0]?.round}, Gacrux's slowest`, slowest), rowOf('all rounds', times)];
  },
};
