const PAGE = 256;

/**
 * An immutable list in pages. A Swiss can have 50,000 fixtures with two events each, so an event must not copy them all.
 */
export class FixtureList<Fixture extends { readonly id: string }> {
  #all: readonly Fixture[] | undefined;

  private constructor(
    /** A removal leaves a null, so that the others keep their places. */
    private readonly pages: readonly (readonly (Fixture | null)[])[],
    private readonly places: ReadonlyMap<string, number>,
  ) {}

  static of<Fixture extends { readonly id: string }>(fixtures: readonly Fixture[]): FixtureList<Fixture> {
    const pages = Array.from({ length: Math.ceil(fixtures.length / PAGE) }, (_, page) =>
      fixtures.slice(page * PAGE, (page + 1) * PAGE),
    );
    return new FixtureList(pages, new Map(fixtures.map(({ id }, place) => [id, place])));
  }

  get all(): readonly Fixture[] {
    return (this.#all ??= ([] as (Fixture | null)[]).concat(...this.pages).filter((fixture) => fixture !== null));
  }

  find(id: string): Fixture | undefined {
    const place = this.places.get(id);
    return place === undefined ? undefined : (this.pages[Math.floor(place / PAGE)]?.[place % PAGE] ?? undefined);
  }

  /** Null removes the fixture. */
  replace(id: string, fixture: Fixture | null): FixtureList<Fixture> {
    const place = this.places.get(id);
    if (place === undefined) return this;
    const page = Math.floor(place / PAGE);
    const changed = this.pages[page]?.with(place % PAGE, fixture) ?? [];
    return new FixtureList(this.pages.with(page, changed), this.places);
  }
}
