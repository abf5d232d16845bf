import { LIMITS, type MatchReader } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { MatchQueue } from '../match-queue';
import { problem } from '../record';
import type { ReadBackgammon } from '../replay/match';
import { Branches, MOST_NOTE_CHARACTERS } from './branches';
import { NodeReader, PLAY_PROPERTIES } from './nodes';
import { REMARK_PROPERTIES } from './remarks';
import { readRoot, ROOT_PROPERTIES, TAG_PROPERTIES, type Root } from './root';
import { TreeScanner, type SgfNode, type TreeEnd } from './tree-scanner';

export class SgfReader implements MatchReader<BackgammonSettings, BackgammonFact> {
  private readonly matches = new MatchQueue();
  private readonly scanner = new TreeScanner(
    new Set([...PLAY_PROPERTIES, ...REMARK_PROPERTIES, ...ROOT_PROPERTIES, ...Object.values(TAG_PROPERTIES)]),
    {
      node: (node, depth) => this.readNode(node, depth),
      branchStart: (line) => this.nodes?.begin(line),
      branchEnd: () => this.nodes?.end(),
      treeEnd: (how, line) => this.endTree(how, line),
    },
  );
  private nodes: Branches | null = null;
  private previous: Root | null = null;

  push(text: string): readonly ReadBackgammon[] {
    this.scanner.push(text);
    return this.matches.take();
  }

  end(): readonly ReadBackgammon[] {
    this.scanner.end();
    this.matches.close();
    return this.matches.take();
  }

  private readNode(node: SgfNode, depth = 1): Branches {
    const isRoot = !this.nodes;
    this.nodes ??= new Branches(this.beginGame(readRoot(node)), depth);
    this.nodes.read(node, isRoot);
    return this.nodes;
  }

  private beginGame(root: Root): NodeReader {
    if (this.previous && continues(this.previous, root)) this.matches.add(root.game);
    else this.matches.begin(root.heading, root.game);
    this.previous = root;
    return new NodeReader(root.game);
  }

  private endTree(how: TreeEnd, line: number): void {
    const place = { line, row: 0, seat: null };
    if (this.nodes?.isOverfull)
      this.nodes.main.game.add(problem(place, 'too-many-notes', { limit: MOST_NOTE_CHARACTERS }));
    if (how !== 'whole') {
      const { game } = (this.nodes ?? this.readNode({ line, properties: new Map() })).main;
      const tooDeep = problem(place, 'nested-too-deep', { limit: LIMITS.variationDepth });
      game.add(how === 'truncated' ? problem(place, 'truncated') : tooDeep);
    }
    this.nodes = null;
  }
}

/** SGF has a tree for each game and nothing that marks a match, so a match is a run of trees that fit together. */
function continues(previous: Root, next: Root): boolean {
  return (
    next.heading.length === previous.heading.length &&
    next.game.names?.join('\n') === previous.game.names?.join('\n') &&
    (next.index === null || previous.index === null || next.index > previous.index)
  );
}
