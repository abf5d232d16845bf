import { type Blossom, dissolve, type Edge, enclose, evenPathToBase, linkOf, matchAlong, type Vertex } from './blossom';
import type { EdgeTable } from './edge-table';

/**
 * Edmonds' weighted algorithm: extends the vertices' matching to a perfect one of least cost, and leaves the duals
 * that prove it. Costs are whole and not negative, the edges already matched cost nothing, and a perfect matching
 * exists. Duals are then multiples of a half, which doubles hold exactly.
 */
export function completeCheapest(vertices: readonly Vertex[], costs: EdgeTable): void {
  while (vertices.some((vertex) => vertex.mate === null)) {
    new Search(vertices, costs).run();
    for (const vertex of vertices) {
      while (vertex.top !== vertex.leaf && vertex.top.dual === 0) dissolve(vertex.top);
      vertex.top.label = null;
      vertex.nearest = null;
    }
  }
}

/** Grows alternating trees from the free vertices along edges without slack, and augments where two trees touch. */
class Search {
  /** Free vertices that have no tree yet. */
  private readonly waiting: Set<Vertex>;
  private readonly outer: Vertex[] = [];
  /** How many of the outer vertices have been through each step. */
  private readonly progress = { reach: 0, grow: 0, close: 0 };
  private augmented = false;

  constructor(
    private readonly vertices: readonly Vertex[],
    private readonly costs: EdgeTable,
  ) {
    this.waiting = new Set(vertices.filter((vertex) => vertex.mate === null));
  }

  run(): void {
    // In a dense graph most vertices are matched without a new blossom or a change of duals, so all try that first.
    for (const root of this.waiting) this.plant(root);
    if (this.outer.length === 0) return;
    while (!this.augmented) if (!this.take('grow') && !this.take('close')) this.moveDuals();
  }

  /** A tree that reaches no waiting vertex is left standing, so that later ones need not search its part again. */
  private plant(root: Vertex): void {
    const standing = this.outer.length;
    this.waiting.delete(root);
    this.label(root.top, 'outer', null);
    while (!this.augmented && (this.take('reach') || this.take('grow')));
    if (!this.augmented) return;

    for (const { top } of this.outer.splice(standing)) {
      top.label = null;
      if (top.entry !== null) top.entry.from.top.label = null;
    }
    this.progress.reach = this.progress.grow = standing;
    this.augmented = false;
  }

  private take(step: 'reach' | 'grow' | 'close'): boolean {
    const vertex = this.outer[this.progress[step]];
    if (vertex === undefined) return false;
    this.progress[step]++;
    this[step](vertex);
    return true;
  }

  private slack(a: Vertex, b: Vertex): number {
    return this.costs.get(a.index, b.index) - a.dual - b.dual;
  }

  private label(blossom: Blossom, label: 'outer' | 'inner', entry: Edge | null): void {
    blossom.label = label;
    blossom.entry = entry;
    if (label === 'outer') this.outer.push(...blossom.vertices);
  }

  private reach(vertex: Vertex): void {
    for (const other of this.waiting) {
      if (this.slack(vertex, other) !== 0) continue;
      this.waiting.delete(other);
      this.label(other.top, 'outer', null);
      return this.augment(vertex, other);
    }
  }

  private grow(vertex: Vertex): void {
    for (const other of this.vertices) {
      if (other.top.label === null && this.slack(vertex, other) === 0) this.follow(vertex, other);
    }
  }

  /** Shrinks the cycles that the vertex's edges close, and notes the other edges for when the duals move. */
  private close(vertex: Vertex): void {
    for (const other of this.vertices) {
      if (other.top === vertex.top) continue;
      const slack = this.slack(vertex, other);
      if (slack === Infinity) continue;
      if (slack === 0 && other.top.label === 'outer') this.follow(vertex, other);
      else if (other.nearest === null || slack < this.slack(other.nearest, other)) other.nearest = vertex;
      if (this.augmented) return;
    }
  }

  private follow(from: Vertex, to: Vertex): void {
    const { base, label } = to.top;
    if (label === 'outer') {
      if (rootOf(from) === rootOf(to)) this.shrink(from, to);
      else this.augment(from, to);
    } else if (base.mate !== null) {
      this.label(to.top, 'inner', { from, to });
      this.label(base.mate.top, 'outer', { from: base, to: base.mate });
    }
  }

  private augment(from: Vertex, to: Vertex): void {
    const unmatched = [from, to].flatMap((end) => edgesToRoot(end).filter((_, index) => index % 2 === 1));
    for (const edge of [{ from, to }, ...unmatched]) matchAlong(linkOf(edge.from, edge.to));
    this.augmented = true;
  }

  private shrink(from: Vertex, to: Vertex): void {
    const [down, up] = [edgesToRoot(from), edgesToRoot(to)];
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      down.pop();
      up.pop();
    }
    const fork = (down.at(-1)?.from ?? from).top;
    const cycle = [
      ...down.reverse().map((edge) => linkOf(edge.from, edge.to)),
      linkOf(from, to),
      ...up.map((edge) => linkOf(edge.to, edge.from)),
    ];
    for (const { tail } of cycle) if (tail.label === 'inner') this.outer.push(...tail.vertices);
    const blossom = enclose(fork.base, cycle);
    blossom.label = 'outer';
    blossom.entry = fork.entry;
  }

  private expand(blossom: Blossom, entry: Edge): void {
    const path = evenPathToBase(blossom, entry.to);
    dissolve(blossom);
    this.label(entry.to.top, 'inner', entry);
    path.forEach((link, index) => this.label(link.head, index % 2 === 0 ? 'outer' : 'inner', link));
  }

  /** Moves the duals as far as they can go, and acts on the edge or the blossom that stops them. */
  private moveDuals(): void {
    let step = Infinity;
    let stop: Vertex | null = null;
    for (const vertex of this.vertices) {
      const room = this.roomAt(vertex);
      if (room < step) [step, stop] = [room, vertex];
    }
    if (stop === null) throw new Error('The graph has no perfect matching.');

    for (const vertex of this.vertices) {
      const { top } = vertex;
      if (top.label === null) continue;
      const change = top.label === 'outer' ? step : -step;
      vertex.dual += change;
      if (top.base === vertex && top !== vertex.leaf) top.dual += change;
    }
    if (stop.top.label === 'inner' && stop.top.entry !== null) this.expand(stop.top, stop.top.entry);
    else if (stop.nearest !== null) this.follow(stop.nearest, stop);
  }

  private roomAt(vertex: Vertex): number {
    const { top } = vertex;
    if (top.label === 'inner') return top === vertex.leaf ? Infinity : top.dual;
    if (vertex.nearest?.top === top) vertex.nearest = this.nearestOutside(vertex);
    if (vertex.nearest === null) return Infinity;
    return this.slack(vertex.nearest, vertex) / (top.label === 'outer' ? 2 : 1);
  }

  private nearestOutside(vertex: Vertex): Vertex | null {
    let least = Infinity;
    let nearest: Vertex | null = null;
    for (const other of this.outer) {
      if (other.top === vertex.top) continue;
      const slack = this.slack(other, vertex);
      if (slack < least) [least, nearest] = [slack, other];
    }
    return nearest;
  }
}

function edgesToRoot(vertex: Vertex): Edge[] {
  const edges: Edge[] = [];
  for (let edge = vertex.top.entry; edge !== null; edge = edge.from.top.entry) edges.push(edge);
  return edges;
}

function rootOf(vertex: Vertex): Vertex {
  return (edgesToRoot(vertex).at(-1)?.from ?? vertex).top.base;
}
