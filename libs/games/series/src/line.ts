/**
 * A position, held as the previous position and one move. It is computed only on demand, so that importing a game or
 * rebuilding a table, which need just the result, replay nothing.
 */
export class Line<Play> {
  private play?: Play;

  private constructor(
    private earlier: Line<Play> | null,
    private readonly reach: (earlier: Play) => Play,
  ) {}

  static from<Play>(begin: () => Play): Line<Play> {
    return new Line<Play>(null, begin);
  }

  extend(move: (earlier: Play) => Play): Line<Play> {
    return new Line(this, move);
  }

  get end(): Play {
    // A loop, since a game can be longer than the stack is deep.
    const pending: Line<Play>[] = [];
    for (let link = this as Line<Play> | null; link && link.play === undefined; link = link.earlier) pending.push(link);
    for (const link of pending.reverse()) {
      link.play = link.reach(link.earlier?.play as Play);
      link.earlier = null;
    }
    return this.play as Play;
  }
}
