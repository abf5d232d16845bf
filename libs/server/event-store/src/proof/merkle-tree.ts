import { hash as digest } from 'node:crypto';
import { completeSubtrees, joinSubtrees, nodeHash, rootOf, spanName, type Span } from '@scorebook/ledger';
import { Any } from 'typeorm';
import type { Sql } from '../database/database';
import type { StoredEvent } from '../log/events';
import type { Projection } from '../subscriptions/projection';
import { MerkleSubtreeEntity } from './merkle-subtree.entity';

/** Subtrees of fewer leaves are hashed on request, which keeps the table at a sixteenth of the log. */
const BLOCK = 32;

function nativeDigest(hex: string): string {
  return digest('sha256', Buffer.from(hex, 'hex'));
}

async function readSubtrees(sql: Sql, spans: readonly Span[]): Promise<Map<string, string>> {
  const stored = spans.filter(({ start, end }) => end - start >= BLOCK);
  const rows = await sql.repository(MerkleSubtreeEntity).findBy({ span: Any(stored.map(spanName)) });
  return new Map(rows.map(({ span, hash }) => [span, hash]));
}

async function hashSmallSubtrees(sql: Sql, spans: readonly Span[]): Promise<Map<string, string>> {
  const blockOf = ({ start }: Span): number => start - (start % BLOCK);
  const rows = await sql.query<{ start: number; hashes: string[] }>(
    `SELECT start, ARRAY(SELECT hash FROM events WHERE position > start AND position <= start + $2 ORDER BY position) AS hashes
     FROM unnest($1::bigint[]) start`,
    [[...new Set(spans.map(blockOf))], BLOCK],
  );
  const blocks = new Map(rows.map(({ start, hashes }) => [start, hashes]));
  return new Map(
    spans.map((span) => {
      const block = blockOf(span);
      return [
        spanName(span),
        rootOf(blocks.get(block)?.slice(span.start - block, span.end - block) ?? [], nativeDigest),
      ];
    }),
  );
}

/** Only the first block can have begun before the batch. */
async function hashBlocks(
  sql: Sql,
  blocks: readonly Span[],
  events: readonly StoredEvent[],
): Promise<Map<string, string>> {
  const offset = (events[0]?.position ?? 1) - 1;
  const begun = blocks.filter(({ start }) => start < offset);
  const hashes = begun.length > 0 ? await hashSmallSubtrees(sql, begun) : new Map<string, string>();
  for (const block of blocks.slice(begun.length)) {
    const leaves = events.slice(block.start - offset, block.end - offset).map(({ hash }) => hash);
    hashes.set(spanName(block), rootOf(leaves, nativeDigest));
  }
  return hashes;
}

function hashIn(hashes: ReadonlyMap<string, string>, span: Span): string {
  const hash = hashes.get(spanName(span));
  if (!hash) throw new Error(`The Merkle tree lacks the leaves ${spanName(span)}. Run "scorebook rebuild".`);
  return hash;
}

/** The hashes of subtrees that the projection has reached, by `spanName`. */
export async function hashSpans(sql: Sql, spans: readonly Span[]): Promise<Map<string, string>> {
  const parts = spans.flatMap(completeSubtrees);
  const small = parts.filter(({ start, end }) => end - start < BLOCK);
  const hashes = new Map([...(await readSubtrees(sql, parts)), ...(await hashSmallSubtrees(sql, small))]);
  return new Map(
    spans.map((span) => [spanName(span), joinSubtrees(completeSubtrees(span).map((part) => hashIn(hashes, part)))]),
  );
}

export async function rootAt(sql: Sql, size: number): Promise<string> {
  const whole = { start: 0, end: size };
  return hashIn(await hashSpans(sql, [whole]), whole);
}

export const merkleTree: Projection = {
  name: 'merkle-tree',
  version: 1,
  tables: ['merkle_subtrees'],
  async apply(events, tx) {
    const blocks = events
      .filter(({ position }) => position % BLOCK === 0)
      .map(({ position }) => ({ start: position - BLOCK, end: position }));
    if (!blocks[0]) return;
    const earlier = await readSubtrees(tx, completeSubtrees({ start: 0, end: blocks[0].start }));
    const hashes = new Map([...earlier, ...(await hashBlocks(tx, blocks, events))]);
    for (const { end } of blocks) {
      for (let half = BLOCK; end % (half * 2) === 0; half *= 2) {
        const [start, middle] = [end - half * 2, end - half];
        const hash = nodeHash(
          hashIn(hashes, { start, end: middle }),
          hashIn(hashes, { start: middle, end }),
          nativeDigest,
        );
        hashes.set(spanName({ start, end }), hash);
      }
    }
    const added = [...hashes].filter(([span]) => !earlier.has(span));
    await tx.repository(MerkleSubtreeEntity).insertMany(added.map(([span, hash]) => ({ span, hash })));
  },
};
