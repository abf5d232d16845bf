import { DRAUGHTS_VARIANTS } from '@scorebook/draughts';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { installPeer, installPythonPeer } from '../harness/peers';
import { childScript } from '../harness/programs';
import { Contest, type Thinking } from './contest';
import { openingsOf } from './openings';
import { startPeer, type Peer } from './peer-player';
import { ourPlayer } from './player';

/** Each is played with both colours. */
const OPENINGS = 100;
const SEED = 1;
const RAPID_DEPTH = 5;
const TURBO_MS = 20;
const SELF_NODES = 10_000;
/** Over so many of our moves a lead or a debt in time is made good. */
const CATCH_UP_MOVES = 20;

function meanOf({ milliseconds, moves }: Thinking): number {
  return milliseconds / Math.max(1, moves);
}

function openings(variant: string, { quick }: Workbench): string[][] {
  return openingsOf(variant, quick ? 2 : OPENINGS, SEED);
}

function rowOf(work: string, contest: Contest, atLeast: number, { note }: Workbench): Row {
  const { percent, margin } = contest.score();
  const { won, drawn, lost } = contest.results;
  const [ours, theirs] = contest.thinking.map(
    (side) => `${meanOf(side).toFixed(2)} ms a move and ${(side.milliseconds / 1000).toFixed(1)} s in all`,
  );
  note(`${work}: +${won} =${drawn} -${lost}, ±${margin.toFixed(1)}%. Processor time: ${ours}, against ${theirs}.`);
  return { work, ours: { value: percent, unit: '%' }, target: { of: 'figure', atLeast } };
}

/**
 * One peer searches to a depth and the other overruns its limit a little, so neither can be given an exact time. We
 * therefore get the processor time that the peer has really taken, on average, for a move.
 */
async function atEqualTime(variant: string, peer: Peer, bench: Workbench): Promise<Contest> {
  const contest = new Contest(variant);
  const [ours, theirs] = contest.thinking;
  const allowance = (): number => {
    const owed = meanOf(theirs) * ours.moves - ours.milliseconds;
    return Math.max(0, meanOf(theirs) + owed / CATCH_UP_MOVES);
  };
  await contest
    .playAll(openings(variant, bench), [ourPlayer(() => ({ milliseconds: allowance() })), peer.player])
    .finally(peer.stop);
  if (peer.mended() > 0)
    bench.note(`${peer.mended()} of the peer's captures stopped short, and were completed for it.`);
  return contest;
}

export const engineEnglish: Benchmark = {
  name: 'engine-english',
  async run(bench) {
    const folder = await installPeer({ 'rapid-draughts': '1.0.6' });
    const peer = startPeer(process.execPath, [childScript('rapid-search'), folder, String(RAPID_DEPTH)]);
    const contest = await atEqualTime('english', peer, bench);
    return [rowOf('English draughts against rapid-draughts 1.0.6', contest, 80, bench)];
  },
};

export const engineInternational: Benchmark = {
  name: 'engine-international',
  async run(bench) {
    const python = await installPythonPeer('py-draughts==1.10.1');
    const peer = startPeer(python, ['bench/draughts/turbo-engine.py', String(TURBO_MS)]);
    const contest = await atEqualTime('international', peer, bench);
    return [rowOf('International draughts against TurboEngine of py-draughts 1.10.1', contest, 50, bench)];
  },
};

/** Both sides are limited by work and not by time, so the games are the same on every machine. */
export const engineSelf: Benchmark = {
  name: 'engine-self',
  async run(bench) {
    const rows: Row[] = [];
    for (const variant of DRAUGHTS_VARIANTS) {
      const contest = new Contest(variant);
      await contest.playAll(openings(variant, bench), [
        ourPlayer(() => ({ nodes: SELF_NODES })),
        ourPlayer(() => ({ depth: 2 })),
      ]);
      rows.push(rowOf(`Draughts against itself at two plies: ${variant}`, contest, 90, bench));
    }
    return rows;
  },
};
