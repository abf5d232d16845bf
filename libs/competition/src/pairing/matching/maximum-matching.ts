export type Pair<T> = readonly [T, T];

export interface MaximumMatching<T> {
  readonly pairs: readonly Pair<T>[];
  /**
   * Empty when everyone is matched. Otherwise odd groups, with no edge from one to another, that outnumber their
   * neighbours: the proof that no perfect matching exists (Gallai and Edmonds).
   */
  readonly oddGroups: readonly (readonly T[])[];
}

class Node<T> {
  mate: Node<T> | null = null;
  parent: Node<T> | null = null;
  base: Node<T> = this;
  outer = false;

  constructor(readonly item: T) {}
}

/** Edmonds' unweighted algorithm. It starts by giving each item the first free one after it, and asks for few edges. */
export function maximumMatching<T>(items: readonly T[], allowed: (a: T, b: T) => boolean): MaximumMatching<T> {
  const nodes = items.map((item) => new Node(item));
  const joined = (a: Node<T>, b: Node<T>): boolean => allowed(a.item, b.item);
  const free = matchGreedily(nodes, joined);
  const oddGroups: T[][] = [];
  let live = nodes;
  for (const root of free) {
    free.delete(root);
    if (augment(root, live, free, joined)) continue;
    const groups = new Map(live.filter((node) => node.outer).map((node): [Node<T>, T[]] => [node.base, []]));
    for (const node of live) groups.get(node.base)?.push(node.item);
    oddGroups.push(...groups.values());
    // No later augmenting path enters a tree that has failed.
    live = live.filter((node) => !node.outer && node.parent === null);
  }

  const pairs: Pair<T>[] = [];
  const listed = new Set<Node<T>>();
  for (const node of nodes) {
    if (node.mate === null || listed.has(node)) continue;
    listed.add(node.mate);
    pairs.push([node.item, node.mate.item]);
  }
  return { pairs, oddGroups };
}

export function perfectMatching<T>(items: readonly T[], allowed: (a: T, b: T) => boolean): readonly Pair<T>[] | null {
  const { pairs, oddGroups } = maximumMatching(items, allowed);
  return oddGroups.length === 0 ? pairs : null;
}

type Joined<T> = (a: Node<T>, b: Node<T>) => boolean;

function matchGreedily<T>(nodes: readonly Node<T>[], joined: Joined<T>): Set<Node<T>> {
  const free = new Set<Node<T>>();
  for (const node of nodes) {
    const partner = takeNeighbour(node, free, joined);
    if (partner === null) free.add(node);
    else [node.mate, partner.mate] = [partner, node];
  }
  return free;
}

function takeNeighbour<T>(node: Node<T>, free: Set<Node<T>>, joined: Joined<T>): Node<T> | null {
  for (const other of free) {
    if (!joined(other, node)) continue;
    free.delete(other);
    return other;
  }
  return null;
}

function augment<T>(root: Node<T>, nodes: readonly Node<T>[], free: Set<Node<T>>, joined: Joined<T>): boolean {
  for (const node of nodes) {
    node.parent = null;
    node.base = node;
    node.outer = node === root;
  }
  const queue = [root];
  for (const node of queue) {
    const end = takeNeighbour(node, free, joined);
    if (end !== null) {
      end.parent = node;
      flipPath(end);
      return true;
    }
    for (const other of nodes) {
      if (other.base === node.base || (!other.outer && other.parent !== null) || !joined(node, other)) continue;
      if (other.outer) queue.push(...contract(node, other, nodes));
      else if (other.mate !== null) {
        other.parent = node;
        other.mate.outer = true;
        queue.push(other.mate);
      }
    }
  }
  return false;
}

function flipPath<T>(end: Node<T>): void {
  let node: Node<T> | null = end;
  while (node?.parent) {
    const parent: Node<T> = node.parent;
    const displaced = parent.mate;
    [node.mate, parent.mate] = [parent, node];
    node = displaced;
  }
}

function basesToRoot<T>(start: Node<T>): Node<T>[] {
  const bases: Node<T>[] = [];
  for (let base: Node<T> | undefined = start.base; base; base = base.mate?.parent?.base) bases.push(base);
  return bases;
}

/** Merges the odd cycle that the edge closes, and returns the nodes that become outer by it. */
function contract<T>(a: Node<T>, b: Node<T>, nodes: readonly Node<T>[]): Node<T>[] {
  const aboveA = new Set(basesToRoot(a));
  const base = basesToRoot(b).find((node) => aboveA.has(node)) ?? a.base;
  const merged = new Set<Node<T>>();
  const turnRound = (node: Node<T> | null, across: Node<T>): void => {
    while (node?.mate && node.base !== base) {
      merged.add(node.base).add(node.mate.base);
      node.parent = across;
      across = node.mate;
      node = across.parent;
    }
  };
  turnRound(a, b);
  turnRound(b, a);

  const members = nodes.filter((node) => merged.has(node.base));
  const newlyOuter = members.filter((node) => !node.outer);
  for (const node of members) {
    node.base = base;
    node.outer = true;
  }
  return newlyOuter;
}
