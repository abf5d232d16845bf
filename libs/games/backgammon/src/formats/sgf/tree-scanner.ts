import { LIMITS } from '@scorebook/games-core';

export interface SgfNode {
  readonly line: number;
  readonly properties: Map<string, string[]>;
}

export type TreeEnd = 'whole' | 'truncated' | 'too-deep';

export interface TreeListener {
  /** `depth` counts the brackets that are open. */
  node(node: SgfNode, depth: number): void;
  /** Of a branch within a tree. */
  branchStart(line: number): void;
  branchEnd(): void;
  treeEnd(how: TreeEnd, line: number): void;
}

/** A set-up has 30 values and the longest text is a list of tags; nothing that is kept needs more. */
const MOST_VALUES = 64;
const LONGEST_VALUE = 50_000;
const LONGEST_NAME = 3;

/** Reads SGF's syntax from text in pieces. It keeps only the wanted properties. */
export class TreeScanner {
  private line = 1;
  private depth = 0;
  private deepest = 0;
  private node: SgfNode | null = null;
  private name = '';
  private nameIsUsed = false;
  private inValue = false;
  private escaped = false;
  /** Null while a value is being skipped. */
  private value: string | null = null;

  constructor(
    private readonly wanted: ReadonlySet<string>,
    private readonly listener: TreeListener,
  ) {}

  private get isTooDeep(): boolean {
    return this.deepest > LIMITS.variationDepth;
  }

  push(text: string): void {
    let index = 0;
    while (index < text.length) {
      if (this.inValue) index = this.readValue(text, index);
      else this.readMark(text.charAt(index++));
    }
  }

  end(): void {
    if (this.depth === 0) return;
    this.closeNode();
    this.depth = 0;
    this.listener.treeEnd('truncated', this.line);
  }

  private readMark(mark: string): void {
    if (mark === '\n') this.line++;
    else if (mark === '(') this.open();
    else if (this.depth === 0) return;
    else if (mark === ')') this.close();
    else if (mark === ';') {
      this.closeNode();
      this.node = this.isTooDeep ? null : { line: this.line, properties: new Map() };
    } else if (mark === '[') {
      this.inValue = this.nameIsUsed = true;
      this.value = this.node && this.wanted.has(this.name) ? '' : null;
    } else if (mark >= 'A' && mark <= 'Z') {
      this.name = this.nameIsUsed ? mark : (this.name + mark).slice(0, LONGEST_NAME);
      this.nameIsUsed = false;
    }
  }

  /** Reads to the end of the value or of the piece, and returns where to go on. */
  private readValue(text: string, start: number): number {
    let end = start;
    for (; end < text.length; end++) {
      const character = text[end];
      if (character === '\n') this.line++;
      if (character === ']' && !this.escaped) break;
      this.escaped = character === '\\' && !this.escaped;
    }
    if (this.value !== null) this.value += text.slice(start, Math.min(end, start + LONGEST_VALUE - this.value.length));
    if (end < text.length) this.closeValue();
    return end + 1;
  }

  private closeValue(): void {
    this.inValue = false;
    if (this.value === null || !this.node) return;
    const values = this.node.properties.get(this.name) ?? [];
    if (values.length < MOST_VALUES) values.push(this.value.replace(/\\(?:\r?\n|(.))/gs, '$1'));
    this.node.properties.set(this.name, values);
  }

  private open(): void {
    this.closeNode();
    if (this.depth === 0) this.deepest = 0;
    this.deepest = Math.max(this.deepest, this.depth++);
    if (this.depth > 1 && !this.isTooDeep) this.listener.branchStart(this.line);
  }

  private close(): void {
    this.closeNode();
    if (--this.depth === 0) this.listener.treeEnd(this.isTooDeep ? 'too-deep' : 'whole', this.line);
    else if (!this.isTooDeep) this.listener.branchEnd();
  }

  private closeNode(): void {
    if (this.node) this.listener.node(this.node, this.depth);
    this.node = null;
    this.name = '';
  }
}
