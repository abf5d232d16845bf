export interface Edge {
  readonly from: Vertex;
  readonly to: Vertex;
}

/** An edge of a blossom's cycle, with the two children that it joins. */
export interface Link extends Edge {
  readonly tail: Blossom;
  readonly head: Blossom;
}

export class Vertex {
  mate: Vertex | null = null;
  /** Includes the duals of all the blossoms around it. */
  dual = 0;
  /** The outer vertex of the current search to which it has the least slack. */
  nearest: Vertex | null = null;
  readonly leaf: Blossom = new Blossom(this, [this], []);
  top: Blossom = this.leaf;

  constructor(readonly index: number) {}
}

/** An odd cycle of smaller blossoms, or a single vertex. */
export class Blossom {
  parent: Blossom | null = null;
  dual = 0;
  label: 'outer' | 'inner' | null = null;
  /** The edge by which the current search came in. */
  entry: Edge | null = null;

  constructor(
    /** The one vertex that is not matched inside. */
    public base: Vertex,
    readonly vertices: readonly Vertex[],
    /** Starts at the child that holds the base, so the links at odd places are the matched ones. */
    public cycle: readonly Link[],
  ) {}
}

export function linkOf(from: Vertex, to: Vertex): Link {
  return { from, to, tail: from.top, head: to.top };
}

export function enclose(base: Vertex, cycle: readonly Link[]): Blossom {
  // Blossoms nest hundreds deep, and flatMap is many times slower.
  const vertices = ([] as Vertex[]).concat(...cycle.map((link) => link.tail.vertices));
  const blossom = new Blossom(base, vertices, cycle);
  for (const link of cycle) link.tail.parent = blossom;
  for (const vertex of vertices) vertex.top = blossom;
  return blossom;
}

export function dissolve(blossom: Blossom): void {
  for (const { tail: child } of blossom.cycle) {
    child.parent = null;
    child.label = null;
    for (const vertex of child.vertices) vertex.top = child;
  }
}

/** The way round the cycle from a vertex's child to the base's that has an even number of links. */
export function evenPathToBase(blossom: Blossom, vertex: Vertex): Link[] {
  const place = placeOf(blossom, vertex);
  if (place % 2 === 1) return blossom.cycle.slice(place);
  const before = blossom.cycle.slice(0, place).reverse();
  return before.map(({ from, to, tail, head }) => ({ from: to, to: from, tail: head, head: tail }));
}

/** Matches the link's ends to each other, and rearranges the blossoms at both ends to suit. */
export function matchAlong({ from, to, tail, head }: Link): void {
  moveBase(tail, from);
  moveBase(head, to);
  from.mate = to;
  to.mate = from;
}

function moveBase(blossom: Blossom, vertex: Vertex): void {
  if (blossom.base === vertex) return;
  const place = placeOf(blossom, vertex);
  blossom.base = vertex;
  blossom.cycle = [...blossom.cycle.slice(place), ...blossom.cycle.slice(0, place)];
  blossom.cycle.forEach((link, index) => {
    if (index === 0) moveBase(link.tail, vertex);
    else if (index % 2 === 1) matchAlong(link);
  });
}

function placeOf(blossom: Blossom, vertex: Vertex): number {
  let child = vertex.leaf;
  while (child.parent !== null && child.parent !== blossom) child = child.parent;
  return blossom.cycle.findIndex((link) => link.tail === child);
}
