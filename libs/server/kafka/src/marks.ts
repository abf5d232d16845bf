/** A message that the relay wrote. */
export interface Witness {
  readonly offset: number;
  /** When it was sent, in milliseconds since 1970. */
  readonly at: number;
}

/** What the relay knows of one partition. Its topic is told by these, since kafkajs cannot ask for a topic's id. */
export interface Mark {
  /** The offset that the next message should get. */
  readonly end: number;
  /** Of the present copy of the log. Neither is there until some of it has gone to this partition. */
  readonly first?: Witness;
  readonly last?: Witness;
}

/** What a partition holds: the offsets from `start` up to, and without, `end`. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** Leaves room for a broker whose clock is ahead. */
const SURE_SHARE = 0.9;

/** Null if the messages landed before the known end, which they can only do in another topic. */
export function afterWriting(mark: Mark, offset: number, count: number, at: number): Mark | null {
  if (offset < mark.end) return null;
  return { end: offset + count, first: mark.first ?? { offset, at }, last: { offset: offset + count - 1, at } };
}

export function endAt(marks: readonly Mark[], ends: readonly number[]): boolean {
  return marks.every(({ end }, partition) => ends[partition] === end);
}

export function isShorter(marks: readonly Mark[], extents: readonly Extent[]): boolean {
  return marks.some(({ end }, partition) => (extents[partition]?.end ?? -1) < end);
}

/** The relay's messages that have gone from the front of their partitions. */
export function goneWitnesses(marks: readonly Mark[], extents: readonly Extent[]): Witness[] {
  return marks.flatMap(({ first, last }, partition) =>
    [first ?? [], last ?? []].flat().filter(({ offset }) => offset < (extents[partition]?.start ?? 0)),
  );
}

/** Whether it went too early for the topic's retention to have taken it. */
export function wentEarly({ at }: Witness, keptMs: number, now: number): boolean {
  return keptMs > 0 && now < at + keptMs * SURE_SHARE;
}
