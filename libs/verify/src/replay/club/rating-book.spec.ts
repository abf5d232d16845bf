import type { MatchResult } from '@scorebook/ratings';
import fc from 'fast-check';
import type { Entry } from '../../files/event-reader';
import { Aliases } from './aliases';
import { RatingBook } from './rating-book';

const CHESS = { kind: 'chess', variant: 'standard' };
const POOLS = [CHESS, { ...CHESS, speed: 'blitz' } as const];

type Step = (book: RatingBook, aliases: Aliases) => void;

const player = fc.constantFrom('ann', 'ben', 'cora', 'dan', 'eve');
const match = fc.nat(12).map(String);
const event =
  (type: string, data: object): Step =>
  (book) =>
    book.take({ body: { type, data } } as Entry);

const result = fc
  .record({
    id: match,
    firstPlayer: player,
    secondPlayer: player,
    month: fc.integer({ min: 1, max: 9 }),
    winner: fc.constantFrom(0, 1, null),
    timed: fc.boolean(),
  })
  .map(({ month, ...own }): MatchResult => ({
    ...own,
    pool: 'chess/standard',
    turn: `2024-0${month}-01 ${own.id}`,
    length: 1,
    speed: own.timed ? 'blitz' : null,
    ratable: true,
    rated: true,
    tournament: 'cup',
  }));

const step = fc.oneof(
  {
    weight: 8,
    arbitrary: result.map(
      (each): Step =>
        (book) =>
          book.setResult(each.id, each),
    ),
  },
  match.map(
    (id): Step =>
      (book) =>
        book.setResult(id, null),
  ),
  fc.tuple(player, player).map(([duplicate, survivor]): Step => (book, aliases) => {
    if (aliases.survivorOf(survivor) === survivor && aliases.add(duplicate, survivor, 1))
      book.merge(duplicate, survivor);
  }),
  fc.tuple(player, fc.option(fc.integer({ min: 1000, max: 2500 }))).map(
    ([who, rating]): Step =>
      (book, aliases) =>
        event('ratings.start-set', {
          ...CHESS,
          player: aliases.survivorOf(who),
          start: rating && { rating, provisional: false },
        })(book, aliases),
  ),
  fc.constantFrom('blitz', null).map((speed) => event('ratings.speed-stated', { tournament: 'cup', speed })),
  fc.constantFrom('elo', 'glicko2').map((system) => event('ratings.system-chosen', { kind: 'chess', system })),
);

function careersAfter(steps: readonly (readonly [Step, boolean])[]) {
  const aliases = new Aliases();
  const book = new RatingBook(aliases);
  for (const [take, asked] of steps) {
    take(book, aliases);
    if (asked) for (const pool of POOLS) book.listOf(pool);
  }
  return POOLS.map((pool) => book.listOf(pool)).map((list) => list.players.sort().map((id) => [id, list.careerOf(id)]));
}

it('gives the same lists however often it was asked along the way', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(step, fc.boolean()), { maxLength: 40, size: 'max' }), (steps) => {
      expect(careersAfter(steps)).toEqual(careersAfter(steps.map(([take]) => [take, false])));
    }),
  );
});
