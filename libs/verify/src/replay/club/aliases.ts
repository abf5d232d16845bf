/** The merges of a log, by which an id leads to the member who remains. */
export class Aliases {
  private readonly merges = new Map<string, { readonly into: string; readonly position: number }>();

  get positions(): number[] {
    return [...this.merges.values()].map(({ position }) => position);
  }

  /** False for a merge that no club makes, since it would close a circle or move someone a second time. */
  add(duplicate: string, into: string, position: number): boolean {
    if (this.merges.has(duplicate) || this.survivorOf(into) === duplicate) return false;
    this.merges.set(duplicate, { into, position });
    return true;
  }

  survivorOf(id: string, through = Infinity): string {
    let survivor = id;
    for (let merge; (merge = this.merges.get(survivor)) && merge.position <= through;) survivor = merge.into;
    return survivor;
  }
}
