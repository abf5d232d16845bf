import { GameRecord } from '../record';
import { NodeReader } from './nodes';
import type { SgfNode } from './tree-scanner';

/** As for PGN and PDN, with a node of a variation counted as a few characters. */
export const MOST_NOTE_CHARACTERS = 1_000_000;
const NODE_SIZE = 20;

interface Branch {
  /** Null in a variation that is left out. */
  readonly reader: NodeReader | null;
  /** The entry at which its own branches part, once the first has begun. */
  fork: number | null;
}

/** Sends each node of a game's tree to its line. The first branch at a fork goes on with the line, and the others vary it. */
export class Branches {
  private readonly open: Branch[];
  private noteSize = 0;

  constructor(
    readonly main: NodeReader,
    depth: number,
  ) {
    this.open = Array.from({ length: depth }, () => ({ reader: main, fork: null }));
  }

  get isOverfull(): boolean {
    return this.noteSize > MOST_NOTE_CHARACTERS;
  }

  read(node: SgfNode, isRoot: boolean): void {
    const { reader = null, fork = null } = this.open.at(-1) ?? {};
    if (!reader || fork !== null) return;
    this.noteSize += (node.properties.get('C')?.[0]?.length ?? 0) + (reader === this.main ? 0 : NODE_SIZE);
    if (reader === this.main || !this.isOverfull) reader.read(node, isRoot, !this.isOverfull);
  }

  begin(line: number): void {
    const parent = this.open.at(-1);
    let reader = parent?.reader ?? null;
    if (parent && reader && parent.fork === null) parent.fork = reader.nextEntry;
    else if (parent && reader) {
      this.noteSize += NODE_SIZE;
      const variation = this.isOverfull ? null : new GameRecord(line);
      if (variation) reader.game.notesAt(parent.fork ?? 0).variations.push(variation);
      reader = variation && new NodeReader(variation);
    }
    this.open.push({ reader, fork: null });
  }

  end(): void {
    this.open.pop();
  }
}
