import fc from 'fast-check';
import { newCareer, rateGame, ratingOf, type Career } from './career';
import { elo } from './elo';
import { fibs } from './fibs';
import { glickoPeriod } from './glicko2';
import { RATING_SYSTEMS, type RatingSystemName } from './system';

const rated = (system: RatingSystemName, rating: number) => newCareer(system, { rating, provisional: false });
const play = (own: Career, opponent: Career, score: number, day = '2026-03-10') =>
  rateGame(own, opponent, { score, day, length: 1 });

describe('Glicko-2', () => {
  it("gives Glickman's worked example", () => {
    const against = (rating: number, deviation: number, score: number) => ({
      opponent: { rating, deviation, volatility: 0.06 },
      score,
    });
    const after = glickoPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
      against(1400, 30, 1),
      against(1550, 100, 0),
      against(1700, 300, 0),
    ]);
    // The paper rounds between its steps, and so prints 1464.06.
    expect(after.rating).toBeCloseTo(1464.06, 1);
    expect(after.deviation).toBeCloseTo(151.52, 2);
    expect(after.volatility).toBeCloseTo(0.05999, 4);
  });

  it('moves two newcomers by the change that its working shows', () => {
    const { after, working } = play(newCareer('glicko2', null), newCareer('glicko2', null), 1);
    expect(after).toEqual({
      rating: expect.closeTo(1662.31, 2),
      deviation: expect.closeTo(290.32, 2),
      provisional: true,
    });
    expect(working.factor! * (working.score! - working.expected!)).toBeCloseTo(162.31, 2);
  });

  it('grows less sure of a player who stays away', () => {
    const { career } = play(rated('glicko2', 1800), rated('glicko2', 1800), 0.5);
    expect(ratingOf(career, '2026-03-16')).toEqual(ratingOf(career));
    expect(ratingOf(career, '2026-06-01').provisional).toBe(false);
    expect(ratingOf(career, '2026-12-01')).toMatchObject({ rating: 1800, provisional: true });
    expect(ratingOf(career, '2096-01-01').deviation).toBe(350);
  });
});

describe('FIDE Elo', () => {
  it.each([
    ['the worked example', 1850, 2000, 1, 1864],
    ['its loser', 2000, 1850, 0, 1986],
    ['a gap over 400 as 400', 1500, 2300, 1, 1518],
    ['the whole gap from 2650 up', 2700, 1900, 0, 2690],
    ['K = 10 from 2400', 2400, 2400, 1, 2405],
    ['a half away from zero', 2400, 2436, 0, 2395],
  ])('rates %s', (_, own, opponent, score, expected) => {
    expect(play(rated('elo', own), rated('elo', opponent), score).after.rating).toBe(expected);
  });

  it('rates a whole month from the listed rating, and rounds once', () => {
    const opponent = rated('elo', 1807);
    let career = rated('elo', 1800);
    for (let game = 0; game < 3; game++) career = play(career, opponent, 0.5).career;
    // 3 × 20 × 0.01 = 0.6, where each game alone would round to nothing.
    expect(ratingOf(career).rating).toBe(1801);
    expect(play(career, opponent, 1, '2026-03-31').working.listed).toBe(1800);
    expect(play(career, opponent, 1, '2026-04-01').working.listed).toBe(1801);
  });

  it('gives a newcomer K = 40 for 30 games, and holds K × games to 700', () => {
    let career = newCareer('elo', null);
    const ks = Array.from({ length: 30 }, () => {
      const change = play(career, rated('elo', 1500), 0.5);
      career = change.career;
      return change.working.k;
    });
    expect([ks[0], ks[16], ks[17], ks[29]]).toEqual([40, 40, 38, 23]);
    expect(play(career, career, 1, '2026-04-01')).toMatchObject({ working: { k: 20 }, after: { provisional: false } });
  });

  it('keeps K = 10 below 2400 once that was reached', () => {
    const fallen = elo.age(
      { ...elo.start({ rating: 2401, provisional: false }), monthGames: 2, monthSurplus: -100 },
      '2026-01-01',
      '2026-02-01',
    );
    expect(elo.rate(fallen, fallen, { score: 1, length: 1 }).working).toMatchObject({ listed: 2391, k: 10 });
  });
});

describe('FIBS', () => {
  it.each([
    [1500, 0, 1500, 0, 5, 22.14, -22.14],
    [1600, 1000, 1800, 1000, 7, 6.86, -6.86],
    [1800, 1000, 1600, 150, 7, 3.73, -12.79],
  ])('rates %d (%d) beating %d (%d) to %d', (winning, experience, losing, losersExperience, length, gain, loss) => {
    const [winner, loser] = [
      { rating: winning, experience },
      { rating: losing, experience: losersExperience },
    ];
    expect(fibs.rate(winner, loser, { score: 1, length }).state.rating - winning).toBeCloseTo(gain, 2);
    expect(fibs.rate(loser, winner, { score: 0, length }).state.rating - losing).toBeCloseTo(loss, 2);
  });
});

it.each(RATING_SYSTEMS)('%s stays finite, and never lowers a rating for a win', (system) => {
  const rating = fc.integer({ min: 1, max: 9999 });
  fc.assert(
    fc.property(rating, fc.array(fc.tuple(rating, fc.constantFrom(0, 0.5, 1)), { maxLength: 17 }), (start, games) => {
      let career = rated(system, start);
      for (const [opponent, score] of games) {
        const change = play(career, rated(system, opponent), score);
        expect(Number.isFinite(change.after.rating)).toBe(true);
        if (score === 1) expect(change.after.rating).toBeGreaterThanOrEqual(change.before.rating);
        career = change.career;
      }
    }),
    { seed: 6, numRuns: 200 },
  );
});
