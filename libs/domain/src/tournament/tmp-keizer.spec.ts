import { ownPairing, presentFor, standingsOf } from '../index';
import { Event } from './testing/event';
it('measures', () => {
  const out: string[] = [];
  for (const [size, rounds, extra] of [
    [60, 49, {}],
    [200, 30, { rematchGap: 50 }],
    [2000, 6, {}],
    [200, 2, { forbidden: [Array.from({ length: 100 }, (_, i) => `p${101 + i}`)] }],
    [600, 1, { forbidden: [Array.from({ length: 300 }, (_, i) => `p${301 + i}`)] }],
  ] as const) {
    const event = new Event(size, { format: 'keizer', ...extra } as never);
    for (let round = 1; round <= rounds; round++) {
      if (round > 1) event.nextRound();
      for (const [i, f] of event.open.entries()) event.result(f, [0, 1, null][(i * 7 + round) % 3]!);
    }
    let t = performance.now();
    const p = ownPairing(event.state, rounds + 1, presentFor(event.state, rounds + 1))!;
    const pair = performance.now() - t;
    t = performance.now();
    standingsOf(event.state);
    out.push(
      `${size}x${rounds} ${Object.keys(extra)} pair ${pair.toFixed(0)} ms (${'pairs' in p}) standings ${(performance.now() - t).toFixed(0)} ms`,
    );
  }
  console.log(out.join('\n'));
}, 200000);
