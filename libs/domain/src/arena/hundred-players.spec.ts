import { entryOf, standingsOf } from '../index';
import { Evening, START } from './testing/evening';

const MINUTES = 30;

function seeded(seed: number) {
  return (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
}

/** Keeps its own account of who waits, so that the arena is not judged by its own queue. */
function simulate(size: number, seed: number, clock: { seconds: number; increment: number }) {
  const random = seeded(seed);
  const players = Array.from({ length: size }, (_, index) => `p${index}`);
  const ratings = Object.fromEntries(players.map((player) => [player, 1000 + random(1200)]));
  const early = players.slice(0, Math.ceil(0.8 * size) | 1);
  const request = { minutes: MINUTES, berserk: true, draw: 'rating', clock: { type: 'increment', ...clock } } as const;
  const evening = new Evening(early, {
    ...request,
    ratings: Object.fromEntries(early.map((each) => [each, ratings[each]!])),
  }).start();

  const comesAt = new Map(players.slice(early.length).map((player) => [player, random(1200)]));
  const endsAt = new Map<string, number>();
  const [lastOpponent, colours] = [new Map<string, string>(), new Map<string, string>()];
  // The seconds since a player's last game in which an opponent was waiting too.
  const waited = new Map<string, number>();
  const longRun = (player: string) => /(www|bbb)$/.exec(colours.get(player) ?? '')?.[0];
  const mayMeet = (a: string, b: string) =>
    a !== b && lastOpponent.get(a) !== b && lastOpponent.get(b) !== a && !(longRun(a) && longRun(a) === longRun(b));
  const found = { longestWait: 0, barredGames: 0, doubleBookings: 0 };

  for (let second = 0; evening.state.status === 'running'; second++) {
    const { open } = evening;
    const playing = new Set(open.flatMap(({ seated }) => seated ?? []));
    found.doubleBookings += 2 * open.length - playing.size;
    const waiting = players.filter((each) => entryOf(evening.state, each)?.status === 'active' && !playing.has(each));
    for (const player of playing) waited.delete(player!);
    for (const player of second < 60 * MINUTES - 30 ? waiting : []) {
      if (waiting.some((other) => mayMeet(player, other))) waited.set(player, (waited.get(player) ?? 0) + 1);
      found.longestWait = Math.max(found.longestWait, waited.get(player) ?? 0);
    }

    for (const { id, seated } of open) {
      const [white, black] = seated as [string, string];
      if (!endsAt.has(id)) {
        found.barredGames += Number(!mayMeet(white, black));
        endsAt.set(id, second + 20 + random(2 * (clock.seconds + 40 * clock.increment)));
      }
      if (endsAt.get(id) !== second) continue;
      const winner =
        random(10) === 0 ? null : random(ratings[white]! + ratings[black]!) < ratings[white]! ? white : black;
      evening.result(id, { winner, plies: 10 + random(100), berserk: random(5) === 0 ? [white] : [] });
      for (const [own, other, colour] of [
        [white, black, 'w'],
        [black, white, 'b'],
      ] as const) {
        lastOpponent.set(own, other);
        colours.set(own, (colours.get(own) ?? '') + colour);
        if (random(12) > 0) continue;
        evening.playing(own, false);
        comesAt.set(own, second + 30 + random(300));
      }
    }
    for (const [player, at] of comesAt)
      if (at === second && second < 60 * MINUTES) evening.playing(player, true, ratings[player]);
    evening.wait(1);
  }
  return { ...found, evening };
}

it.each([
  [1, { seconds: 180, increment: 2 }],
  [3, { seconds: 600, increment: 5 }],
])(
  'an arena of 100 players leaves nobody who can be paired waiting more than a minute (seed %i, %j)',
  (seed, clock) => {
    const { longestWait, barredGames, doubleBookings, evening } = simulate(100, seed, clock);
    expect(longestWait).toBeLessThanOrEqual(60);
    expect({ barredGames, doubleBookings }).toEqual({ barredGames: 0, doubleBookings: 0 });
    expect(standingsOf(evening.state).filter(({ won, drawn, lost }) => won + drawn + lost > 0).length).toBeGreaterThan(
      95,
    );
    expect(evening.now - START).toBeGreaterThanOrEqual(MINUTES * 60_000);
  },
);
