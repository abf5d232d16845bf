import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pairRound, writeTrf, type Crosstable, type GameOutcome, type RoundEntry } from '@scorebook/competition';
import type { Benchmark, Row } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { SCOREBOOK, timeProgram } from '../harness/programs';
import { seeded, type Dice } from '../harness/seeded';

const ROUNDS = 9;
const RULES = { initialColour: 'white', acceleration: [], forbidden: [] } as const;
const REFERENCE = '../shared/chess/swiss-1000/p1000-round9-of9';
const REVERSED: Readonly<Record<GameOutcome, GameOutcome>> = { win: 'loss', draw: 'draw', loss: 'win' };

/** One in fifty takes a bye, a fifth of the games are drawn, and the higher seed wins two in three of the rest. */
function playRound(table: Crosstable, dice: Dice): Crosstable {
  const present = table.players.map(({ id }) => id).filter(() => dice(50) > 0);
  const paired = pairRound({ method: 'dutch', table, present, ...RULES });
  if (!('pairing' in paired)) throw new Error('The generated event cannot be paired.');
  const entries = new Map<string | null, RoundEntry>([[paired.pairing.bye, { type: 'bye', bye: 'pairing' }]]);
  for (const [white, black] of paired.pairing.pairs) {
    const outcome = dice(5) === 0 ? 'draw' : Number(white) < Number(black) === dice(3) > 0 ? 'win' : 'loss';
    entries.set(white, { type: 'game', opponent: black, colour: 'white', outcome });
    entries.set(black, { type: 'game', opponent: white, colour: 'black', outcome: REVERSED[outcome] });
  }
  const absent: RoundEntry = { type: 'bye', bye: 'half' };
  const players = table.players.map((one) => ({ ...one, rounds: [...one.rounds, entries.get(one.id) ?? absent] }));
  return { ...table, players };
}

function beforeLastRound(size: number): string {
  const dice = seeded(size);
  const ids = Array.from({ length: size }, (_, index) => String(index + 1));
  let table: Crosstable = {
    system: 'swiss',
    players: ids.map((id) => ({ id, rating: 2600 - Number(id), rounds: [] })),
    scoring: { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
    plannedRounds: ROUNDS,
  };
  for (let round = 1; round < ROUNDS; round++) table = playRound(table, dice);
  const players = ids.map((id) => ({ id, name: `Player ${id}` }));
  return writeTrf({ ...RULES, details: { name: 'Open' }, players, table, comingByes: [], tiebreaks: [] }, 'trf2026');
}

export const swiss: Benchmark = {
  name: 'swiss',
  async run({ scratch, quick, note }) {
    async function timed(work: string, file: string, atMost: number, expected?: string): Promise<Row> {
      const { ours } = await inTurns(quick ? 1 : 5, {
        ours: () => timeProgram(process.execPath, [SCOREBOOK, 'pair', file]),
      });
      const words = (text = ''): string => text.trim().split(/\s+/).join(' ');
      if (expected && words(ours[0]?.stdout) !== words(expected)) throw new Error(`${file} was paired wrongly.`);
      return { work, ours: { value: medianOf(ours, 'seconds'), unit: 's' }, target: { of: 'figure', atMost } };
    }
    function generated(size: number, atMost: number): Promise<Row> {
      const file = join(scratch, `${size}.trf`);
      writeFileSync(file, beforeLastRound(size));
      return timed(`Swiss round 9 of 9, ${size.toLocaleString('en')} players`, file, atMost);
    }

    const rows = [await generated(200, 0.3), ...(quick ? [] : [await generated(1000, 3)])];
    if (!existsSync(`${REFERENCE}.trf`)) {
      note(`Generated events only: there is no ${REFERENCE}.trf to compare with bbpPairings' answer.`);
      return rows;
    }
    note(`The reference event is ${REFERENCE}.trf. bbpPairings 6.0.0 is not run: its time is a stated one, of CPU.`);
    const expected = readFileSync(`${REFERENCE}.pairs.txt`, 'utf8');
    const row = await timed(
      'Swiss round of the 1,000-player reference event, the same pairing',
      `${REFERENCE}.trf`,
      3,
      expected,
    );
    return [...rows, { ...row, peer: { name: 'bbpPairings (stated)', value: 67 } }];
  },
};
