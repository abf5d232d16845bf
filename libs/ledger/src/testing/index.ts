import { nodeHash, type Span } from '../merkle';

/** The root that a leaf and its audit path lead to. The left part of a path alone gives the root as of that leaf. */
export function rootFromPath(
  leaf: number,
  hash: string,
  path: readonly Span[],
  hashOf: (span: Span) => string,
): string {
  return path.reduce(
    (below, span) => (span.start < leaf ? nodeHash(hashOf(span), below) : nodeHash(below, hashOf(span))),
    hash,
  );
}
