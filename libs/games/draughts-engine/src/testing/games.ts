import { draughtsRules, legalRoutes, playRoute, type DraughtsPlay } from '@scorebook/draughts';

export function seeded(seed: number) {
  let state = seed;
  return (below: number) => (state = (state * 48_271) % 2_147_483_647) % below;
}

export function setUp(variant: string, fen: string | null = null) {
  const play = draughtsRules.begin(variant, fen, {});
  if (!play.ok) throw new Error(play.refusal.code);
  return play.value;
}

/** Every position of one random game. */
export function randomGame(variant: string, seed: number): DraughtsPlay[] {
  const dice = seeded(seed);
  const plays = [setUp(variant)];
  for (let play = plays[0]!; !draughtsRules.ending(play); plays.push(play)) {
    const routes = legalRoutes(play.position);
    play = playRoute(play, routes[dice(routes.length)]!);
  }
  return plays;
}
