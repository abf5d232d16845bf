/** A number for each edge of an undirected graph. An edge that is absent costs Infinity. */
export class EdgeTable {
  private readonly cells: Float64Array;

  constructor(size: number) {
    this.cells = new Float64Array((size * (size + 1)) / 2).fill(Infinity);
  }

  get(a: number, b: number): number {
    return this.cells[cellOf(a, b)] ?? Infinity;
  }

  set(a: number, b: number, value: number): void {
    this.cells[cellOf(a, b)] = value;
  }
}

function cellOf(a: number, b: number): number {
  return a > b ? ((a * (a + 1)) >> 1) + b : ((b * (b + 1)) >> 1) + a;
}
