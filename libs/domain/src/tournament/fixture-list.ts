const PAGE = 64;

/** It must go by its arguments alone, and be the same function at each call, since its findings are remembered. */
type Test<Fixture, Given extends unknown[]> = (fixture: Fixture, ...given: Given) => boolean;

/** Lists that differ in one fixture share all their other pages, and so what is known about those. */
class Page<Fixture> {
  #findings: Map<unknown, { readonly given: readonly unknown[]; readonly found: readonly Fixture[] }> | undefined;

  /** A removal leaves a null, so that the others keep their places. */
  constructor(readonly fixtures: readonly (Fixture | null)[]) {}

  where<Given extends unknown[]>(test: Test<Fixture, Given>, given: Given): readonly Fixture[] {
    const known = this.#findings?.get(test);
    if (known?.given.length === given.length && known.given.every((each, index) => each === given[index]))
      return known.found;
    const found = this.fixtures.filter((fixture): fixture is Fixture => fixture !== null && test(fixture, ...given));
    (this.#findings ??= new Map()).set(test, { given, found });
    return found;
  }
}

/**
 * An immutable list in pages. A Swiss can have 50,000 fixtures with two events each, so an event must not copy them all,
 * nor a decision look at them all.
 */
export class FixtureList<Fixture extends { readonly id: string }> {
  #all: readonly Fixture[] | undefined;

  private constructor(
    private readonly pages: readonly Page<Fixture>[],
    private readonly places: ReadonlyMap<string, number>,
  ) {}

  static of<Fixture extends { readonly id: string }>(fixtures: readonly Fixture[]): FixtureList<Fixture> {
    const pages = Array.from(
      { length: Math.ceil(fixtures.length / PAGE) },
      (_, page) => new Page(fixtures.slice(page * PAGE, (page + 1) * PAGE)),
    );
    return new FixtureList(pages, new Map(fixtures.map(({ id }, place) => [id, place])));
  }

  get all(): readonly Fixture[] {
    return (this.#all ??= ([] as (Fixture | null)[])
      .concat(...this.pages.map(({ fixtures }) => fixtures))
      .filter((fixture) => fixture !== null));
  }

  /** Those that pass the test, in order. It looks only at the pages that have changed since it was last asked the same. */
  where<Given extends unknown[]>(test: Test<Fixture, Given>, ...given: Given): Fixture[] {
    return ([] as Fixture[]).concat(...this.pages.map((page) => page.where(test, given)));
  }

  some<Given extends unknown[]>(test: Test<Fixture, Given>, ...given: Given): boolean {
    return this.pages.some((page) => page.where(test, given).length > 0);
  }

  find(id: string): Fixture | undefined {
    const place = this.places.get(id);
    if (place === undefined) return undefined;
    return this.pages[Math.floor(place / PAGE)]?.fixtures[place % PAGE] ?? undefined;
  }

  /** Null removes the fixture. */
  replace(id: string, fixture: Fixture | null): FixtureList<Fixture> {
    const place = this.places.get(id);
    if (place === undefined) return this;
    const page = Math.floor(place / PAGE);
    const changed = new Page(this.pages[page]?.fixtures.with(place % PAGE, fixture) ?? []);
    return new FixtureList(this.pages.with(page, changed), this.places);
  }

  /** The fixtures that are not as they were in an earlier list. Null if any was added or removed since. */
  changedSince(earlier: FixtureList<Fixture>): Fixture[] | null {
    if (earlier.places !== this.places) return null;
    const changed: Fixture[] = [];
    for (const [index, page] of this.pages.entries()) {
      const before = earlier.pages[index] ?? page;
      for (const [place, fixture] of before === page ? [] : page.fixtures.entries()) {
        if (fixture === before.fixtures[place]) continue;
        if (!fixture || !before.fixtures[place]) return null;
        changed.push(fixture);
      }
    }
    return changed;
  }
}
