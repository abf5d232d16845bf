import { type Blossom, Vertex } from './blossom';
import { completeCheapest } from './cheapest-matching';
import { EdgeTable } from './edge-table';
import type { Pair } from './maximum-matching';

class Slot<T> {
  /** In the one matching of the shortlist that is held as a sample. */
  mate: Slot<T> = this;

  constructor(
    readonly item: T,
    readonly index: number,
  ) {}
}

/**
 * The perfect matchings of a graph that are best by every criterion applied so far.
 *
 * By duality, the cheapest matchings are those that use only edges without slack and leave each blossom of positive
 * dual just once. So after each criterion the other edges go, and each remaining edge keeps a toll: the number of such
 * blossoms that it leaves. The shortlist is the matchings of least toll. Criteria therefore never have to be packed
 * into one long number, however many there are. Costs are small whole numbers, and not negative.
 */
export class Shortlist<T> {
  private readonly slots: ReadonlyMap<T, Slot<T>>;
  private readonly tolls: EdgeTable;
  private open: readonly Slot<T>[];

  /** `sample` is any perfect matching of the graph. */
  constructor(sample: readonly Pair<T>[], allowed: (a: T, b: T) => boolean) {
    this.open = sample.flatMap(([a, b], index) => {
      const slots = [new Slot(a, 2 * index), new Slot(b, 2 * index + 1)] as const;
      join(...slots);
      return slots;
    });
    this.slots = new Map(this.open.map((slot) => [slot.item, slot]));
    this.tolls = new EdgeTable(this.open.length);
    for (const b of this.open) {
      for (const a of this.open) {
        if (a === b) break;
        if (allowed(a.item, b.item)) this.tolls.set(a.index, b.index, 0);
      }
    }
  }

  /** One of the matchings that are left. */
  pairs(): Pair<T>[] {
    return [...this.slots.values()].filter(isFirstOfPair).map((slot) => [slot.item, slot.mate.item]);
  }

  partnerOf(item: T): T {
    return this.slotOf(item).mate.item;
  }

  /** Keeps the matchings in which the costs of the pairs have the least sum. */
  minimise(cost: (a: T, b: T) => number): void {
    const bound = this.open.filter(isFirstOfPair).reduce((sum, slot) => sum + cost(slot.item, slot.mate.item), 0);
    // The sample costs `bound`, so no dearer edge is of use, and no saving makes up for a toll of `bound + 1`.
    this.rewriteEdges((a, b, toll) => {
      const price = cost(a.item, b.item);
      return price > bound ? Infinity : toll * (bound + 1) + price;
    });
    if (bound > 0) this.solve();
  }

  /** Keeps the matchings that give one item its cheapest partner. */
  prefer(item: T, cost: (partner: T) => number): void {
    const slot = this.slotOf(item);
    let [best, least] = [slot.mate, cost(slot.mate.item)];
    for (const other of this.open) {
      if (this.toll(slot, other) === Infinity) continue;
      const price = cost(other.item);
      if (price < least) [best, least] = [other, price];
    }
    if (best !== slot.mate && !this.swapTo(slot, best)) {
      this.minimise((a, b) => (a === item ? cost(b) - least : b === item ? cost(a) - least : 0));
      return;
    }
    for (const other of this.open) {
      if (this.toll(slot, other) < Infinity && cost(other.item) > least)
        this.tolls.set(slot.index, other.index, Infinity);
    }
  }

  /** Keeps the matchings in which the item has its present partner. Later criteria do not see this pair. */
  fix(item: T): void {
    const slot = this.slotOf(item);
    this.open = this.open.filter((other) => other !== slot && other !== slot.mate);
  }

  private slotOf(item: T): Slot<T> {
    const slot = this.slots.get(item);
    if (slot === undefined) throw new Error('The item is not in the graph.');
    return slot;
  }

  private toll(a: Slot<T>, b: Slot<T>): number {
    return this.tolls.get(a.index, b.index);
  }

  private rewriteEdges(rewrite: (a: Slot<T>, b: Slot<T>, value: number) => number): void {
    const { open, tolls } = this;
    for (const b of open) {
      for (const a of open) {
        if (a === b) break;
        const value = tolls.get(a.index, b.index);
        if (value !== Infinity) tolls.set(a.index, b.index, rewrite(a, b, value));
      }
    }
  }

  /** Tries to bring two slots together by changing two or three pairs, which in a dense graph mostly works. */
  private swapTo(slot: Slot<T>, wanted: Slot<T>): boolean {
    const [left, right] = [slot.mate, wanted.mate];
    const spare = this.toll(slot, left) + this.toll(wanted, right) - this.toll(slot, wanted);
    if (this.toll(left, right) === spare) join(left, right);
    else {
      const involved = [slot, wanted, left, right];
      const third = this.open.find(
        (other) =>
          this.toll(left, other) + this.toll(other.mate, right) === spare + this.toll(other, other.mate) &&
          !involved.includes(other),
      );
      if (third === undefined) return false;
      join(third.mate, right);
      join(left, third);
    }
    join(slot, wanted);
    return true;
  }

  /** Takes the table for costs, and leaves it holding tolls again. */
  private solve(): void {
    const slots = [...this.slots.values()];
    const vertices = slots.map((slot) => new Vertex(slot.index));
    const vertexOf = (slot: Slot<T>): Vertex => at(vertices, slot.index);
    for (const slot of this.open) if (this.toll(slot, slot.mate) === 0) vertexOf(slot).mate = vertexOf(slot.mate);
    completeCheapest(this.open.map(vertexOf), this.tolls);

    for (const slot of this.open) slot.mate = at(slots, vertexOf(slot).mate?.index ?? slot.index);
    const nests = vertices.map(positiveBlossomsAround);
    this.rewriteEdges((a, b, cost) => {
      const [aroundA, aroundB] = [at(nests, a.index), at(nests, b.index)];
      let slack = cost - vertexOf(a).dual - vertexOf(b).dual;
      let shared = 0;
      for (const blossom of aroundA) {
        if (blossom !== aroundB[shared]) break;
        slack += 2 * blossom.dual;
        shared++;
      }
      return slack > 0 ? Infinity : aroundA.length + aroundB.length - 2 * shared;
    });
  }
}

function join<T>(a: Slot<T>, b: Slot<T>): void {
  a.mate = b;
  b.mate = a;
}

function isFirstOfPair<T>(slot: Slot<T>): boolean {
  return slot.index < slot.mate.index;
}

function at<T>(list: readonly T[], index: number): T {
  const value = list[index];
  if (value === undefined) throw new RangeError(`Nothing at index ${index}.`);
  return value;
}

/** Outermost first. */
function positiveBlossomsAround(vertex: Vertex): Blossom[] {
  const around: Blossom[] = [];
  for (let blossom = vertex.leaf.parent; blossom !== null; blossom = blossom.parent) {
    if (blossom.dual > 0) around.push(blossom);
  }
  return around.reverse();
}
