import {
  auditPath,
  contentsLines,
  eventLine,
  hashText,
  rootOf,
  sealEvent,
  signCheckpoint,
  spanName,
  type EventBody,
  type SealedEvent,
  type SigningKey,
} from '@scorebook/ledger';

export type Body = EventBody & { readonly data: Readonly<Record<string, unknown>> };

export const linesIn = (file: string) => file.trimEnd().split('\n');
export const fileOf = (lines: readonly string[]) => `${lines.join('\n')}\n`;

export function bodiesIn(file: string): Body[] {
  return linesIn(file).flatMap((line) => JSON.parse(line).event ?? []);
}

function rechained(bodies: readonly Body[]): SealedEvent[] {
  const last = new Map<string, SealedEvent>();
  return bodies.map((body) => {
    const before = last.get(body.stream);
    const sealed = sealEvent({ ...body, version: (before?.body.version ?? 0) + 1, previous: before?.hash ?? null });
    last.set(body.stream, sealed);
    return sealed;
  });
}

function withChecksum(lines: readonly string[]) {
  return fileOf([...lines, JSON.stringify({ end: hashText(fileOf(lines)) })]);
}

/** All that can be done without the key: other events, with fresh hashes, chains, count and checksum. */
export function withEvents(file: string, bodies: readonly Body[]) {
  const [first = '', ...rest] = linesIn(file);
  const header = { ...JSON.parse(first), events: bodies.length };
  const positions: number[] = rest.flatMap((line) => JSON.parse(line).position ?? []);
  const events = rechained(bodies).map(({ hash, text }, index) =>
    eventLine(positions[index] ?? positions.at(-1)! + 1, hash, text).trimEnd(),
  );
  const lines = [JSON.stringify(header), ...events, ...rest.slice(positions.length)];
  return header.scorebook === 'archive' ? withChecksum(lines.slice(0, -1)) : fileOf(lines);
}

/** What the holder of a key can do: a whole log of these events, as an archive and as the record of one stream. */
export function signedAnew(key: SigningKey, bodies: readonly Body[], subject = bodies[0]!.stream) {
  const events = rechained(bodies).map((sealed, leaf) => ({ ...sealed, leaf }));
  const hashes = events.map(({ hash }) => hash);
  const head = { size: hashes.length, root: rootOf(hashes) };
  const checkpoint = signCheckpoint(key, head);
  const lineOf = ({ leaf, hash, text }: (typeof events)[number]) => eventLine(leaf + 1, hash, text).trimEnd();
  const shown = events.filter(({ body }) => subject.startsWith('tournament:') || body.stream === subject);
  const spans = new Map(shown.flatMap(({ leaf }) => auditPath(leaf, head.size)).map((span) => [spanName(span), span]));
  const proofs = Object.fromEntries(
    [...spans].map(([name, { start, end }]) => [name, rootOf(hashes.slice(start, end))]),
  );
  const contents = key.sign(
    contentsLines(
      subject,
      head,
      shown.map(({ hash }) => hash),
    ),
  );
  return {
    archive: withChecksum([
      JSON.stringify({ scorebook: 'archive', format: 1, private: false, events: head.size }),
      ...events.map(lineOf),
      JSON.stringify({ checkpoint, key: key.verifier.text }),
    ]),
    record: fileOf([
      JSON.stringify({ scorebook: 'record', format: 1, subject, events: shown.length, unverifiedLabels: {} }),
      ...shown.map(lineOf),
      JSON.stringify({ proofs, checkpoint, contents, key: key.verifier.text }),
    ]),
  };
}
