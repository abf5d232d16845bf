import {
  fingerprintOf,
  hashText,
  observe,
  rootOf,
  signCheckpoint,
  signRestore,
  SigningKey,
  spanName,
  spansOfGrowth,
  type GrowthProof,
  type Sighting,
} from '.';

const key = new SigningKey('07'.repeat(32));
const events = (count: number, name = 'event') => Array.from({ length: count }, (_, n) => `${name} ${n}`);
/** It stands in a list of events at the place to which the log went back. */
const restore = (takenAt: string) => `@${takenAt}`;
const leavesOf = (log: string[]) => log.filter((each) => !each.startsWith('@')).map(hashText);
const [MONDAY, FRIDAY] = ['2026-03-02T20:00:00.000Z', '2026-03-06T20:00:00.000Z'];

function proofOf(log: string[], from: number): GrowthProof {
  const leaves = leavesOf(log);
  const head = { size: leaves.length, root: rootOf(leaves) };
  const restores = log.flatMap((each, index) => {
    const [before, takenAt] = [leavesOf(log.slice(0, index)), each.slice(1)];
    return each.startsWith('@') ? { size: before.length, root: rootOf(before), takenAt, restoredAt: takenAt } : [];
  });
  const spans = spansOfGrowth(leaves.length, [from, ...restores.map(({ size }) => size)]);
  return {
    receipt: {
      scorebook: 'receipt',
      format: 1,
      size: head.size,
      fingerprint: fingerprintOf(head),
      checkpoint: signCheckpoint(key, head),
      key: key.verifier.text,
    },
    hashes: Object.fromEntries(spans.map((span) => [spanName(span), rootOf(leaves.slice(span.start, span.end))])),
    restores: restores.map((each) => signRestore(key, each)),
  };
}

const seen = (log: string[]) => (observe(undefined, proofOf(log, 0)) as { sighting: Sighting }).sighting;
const change = (before: string[], after: string[]) => observe(seen(before), proofOf(after, leavesOf(before).length));

it('accepts a log that has grown or stood still, and keeps what a new witness would', () => {
  for (const from of [0, 1, 2, 3, 7, 8, 13])
    for (const added of [0, 1, 3, 19])
      expect(change(events(from), events(from + added))).toEqual({
        kind: 'grown',
        sighting: seen(events(from + added)),
      });
});

it('notices any changed event, and a log that is shorter', () => {
  for (let at = 0; at < 13; at++) {
    expect(change(events(13), events(20).with(at, 'other')).kind).toBe('rewritten');
    expect(change(events(13), events(at)).kind).toBe('rewritten');
  }
});

it('knows a declared restore, whether or not the log has caught up again', () => {
  for (const added of [0, 30])
    expect(change(events(22), [...events(17), restore(MONDAY), ...events(added, 'later')])).toMatchObject({
      kind: 'restored',
      takenAt: MONDAY,
      lost: 5,
    });
  expect(change(events(22), [...events(22), restore(MONDAY)]).kind).toBe('grown');
});

it('takes no restore as an excuse for what lies before it, and none twice', () => {
  expect(change(events(22), [...events(17).with(3, 'other'), restore(MONDAY)]).kind).toBe('rewritten');
  expect(change(events(22), [...events(22).with(20, 'other'), restore(MONDAY)]).kind).toBe('rewritten');
  const restored = [...events(17), restore(MONDAY), ...events(4, 'later')];
  expect(change(restored, restored.with(20, 'other')).kind).toBe('rewritten');
  expect(change(restored, [...restored.slice(0, 20), restore(FRIDAY)])).toMatchObject({ takenAt: FRIDAY, lost: 2 });
});

it('believes nothing that the signed root does not bear out', () => {
  const kept = seen(events(22));
  const [honest, forged] = [proofOf(events(30), 22), proofOf(events(30).with(20, 'other'), 22)];
  const declared = proofOf([...events(17), restore(MONDAY)], 22);
  const answers: GrowthProof[] = [
    { ...forged, hashes: honest.hashes },
    { ...honest, hashes: {} },
    { ...honest, hashes: { ...honest.hashes, '0-16': 'no hash' } },
    { ...honest, receipt: { ...honest.receipt, checkpoint: forged.receipt.checkpoint } },
    { ...honest, receipt: { ...honest.receipt, key: new SigningKey('08'.repeat(32)).verifier.text } },
    { ...declared, restores: declared.restores.map((note) => note.replace(MONDAY, FRIDAY)) },
    { ...declared, restores: proofOf([...events(17, 'other'), restore(MONDAY)], 22).restores },
    { ...declared, restores: proofOf([...events(18), restore(MONDAY)], 22).restores },
  ];
  expect(answers.map((answer) => observe(kept, answer))).toEqual(answers.map(() => ({ kind: 'unproven' })));
});
