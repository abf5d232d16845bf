import { NewSeason, type Fixture, type FixtureResult } from '@scorebook/contracts';
import { JUNIOR, type Actor } from '@scorebook/domain';
import { DAY_MS, today } from '@scorebook/server-kernel';
import { AddMember } from '@scorebook/server-people';
import { PublishSeason, SetUpSeason } from '@scorebook/server-ratings';
import { EnterResult } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

const JUNIORS = ['Lili Balogh', 'Theo Brandt', 'Noor Rahimi'];
const DAYS_BETWEEN = 14;
const EVENINGS = 8;
const ROUNDS = 4;
const FIELD = 12;

/** `spread` is how much strength tells, and `draws` the share of games that are drawn. */
const GAMES = [
  { kind: 'chess', name: 'Chess Evening', length: 1, spread: 7, draws: 0.16 },
  { kind: 'backgammon', name: 'Backgammon Evening', length: 5, spread: 3, draws: 0 },
  { kind: 'draughts', name: 'Draughts Evening', length: 1, spread: 6, draws: 0.24 },
] as const;
type DemoGame = (typeof GAMES)[number] & { readonly strengths: ReadonlyMap<string, number> };

/** Repeatable, so that every demo club has the same season. */
function chanceFrom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function resultOf(
  { players: [first, second] }: Fixture,
  { length, spread, draws, strengths }: DemoGame,
  chance: () => number,
): FixtureResult {
  const lead = (strengths.get(first ?? '') ?? 0) - (strengths.get(second ?? '') ?? 0);
  const margin = 1 / (1 + Math.exp(-spread * lead)) - chance();
  if (Math.abs(margin) < draws / 2) return { winner: null };
  const winner = margin > 0 ? first : second;
  if (length === 1) return { winner };
  const behind = Math.floor(chance() * length);
  return { winner, score: margin > 0 ? [length, behind] : [behind, length] };
}

interface Evening {
  readonly name: string;
  readonly playedOn: string;
  readonly chance: () => number;
}

/** A short Swiss among those who came. Gives its id. */
async function playEvening(
  club: Club,
  actor: Actor,
  game: DemoGame,
  { name, playedOn, chance }: Evening,
): Promise<string> {
  const demo = new DemoDriver(club);
  const { kind, length, strengths } = game;
  const players = [...strengths.keys()];
  while (players.length > FIELD) players.splice(Math.floor(chance() * players.length), 1);
  const id = await demo.startTournament(actor, { name, kind, length, format: 'swiss', rounds: ROUNDS, players });
  for (let round = 1; round <= ROUNDS; round++) {
    if (round > 1) await demo.publish(actor, id);
    for (const fixture of await demo.openFixtures(id)) {
      const result = { ...resultOf(fixture, game, chance), playedOn };
      await club.commands.execute(new EnterResult({ actor }, { id, fixture: fixture.id }, result));
    }
  }
  return id;
}

/**
 * A club championship of eight fortnightly evenings that ended last week, with three juniors of its own. It is
 * published, and then revised by a correction. The players are best listed strongest first.
 */
export async function fillSeason(club: Club, actor: Actor, adults: readonly string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const chance = chanceFrom(20_261_006);
  const players = [...adults];
  for (const name of JUNIORS)
    players.push((await club.commands.execute(new AddMember({ actor }, { name, categories: [JUNIOR] }))).id);
  const games = GAMES.map((game) => ({
    ...game,
    strengths: new Map(players.map((id, index) => [id, 0.55 * (1 - index / players.length) + 0.45 * chance()])),
  }));
  const evenings = Array.from({ length: EVENINGS }, (_, index) => games[index % games.length] ?? []).flat();
  const tournaments = await Promise.all(
    evenings.map((game, index) =>
      playEvening(club, actor, game, {
        name: `${game.name} ${Math.floor(index / games.length) + 1}`,
        playedOn: today(Date.now() - ((EVENINGS - 1 - index) * DAYS_BETWEEN + 7) * DAY_MS),
        chance: chanceFrom(Math.ceil(chance() * 1e6)),
      }),
    ),
  );

  const setup = NewSeason.parse({
    name: 'Club Championship',
    rules: { points: [10, 8, 6, 5, 4, 3, 2, 1], best: 5, minimum: 2 },
    planned: EVENINGS,
    categories: [JUNIOR],
    tournaments,
  });
  const { id } = await club.commands.execute(new SetUpSeason({ actor }, setup));
  await club.commands.execute(new PublishSeason({ actor }, id, { final: true }));
  await demo.correct(actor, tournaments.at(-2) ?? '', `r${ROUNDS}b1`, 'The score sheets show the other result.');
}
