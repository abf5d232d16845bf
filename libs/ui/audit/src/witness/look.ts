import { observe, type GrowthProof, type Sighting } from '@scorebook/ledger';
import { read } from '@scorebook/ui-api';
import { nameOf, recall, remember, type Alarm, type Memory } from './memory';

function proofFor(kept: Sighting | undefined): Promise<GrowthProof> {
  return read('GET /checkpoint/growth', { query: { from: kept?.receipt.size ?? 0 } });
}

/** Asks the club to show that its log has only grown since this browser last saw it. */
export async function look(): Promise<Memory> {
  const { sightings } = recall();
  const [latest] = sightings;
  let proof = await proofFor(latest);
  const kept = sightings.find(({ receipt }) => receipt.key === proof.receipt.key);
  if (kept !== latest) proof = await proofFor(kept);

  const memory = recall();
  // Another tab has looked meanwhile.
  if (memory.sightings[0]?.receipt.checkpoint !== latest?.receipt.checkpoint) return memory;
  const observed = observe(kept, proof);
  const after = proof.receipt;
  const raised: Alarm[] = [];
  // An empty club had no record to replace, as when a backup is restored on its first page.
  if (latest && latest.receipt.size > 0 && kept?.receipt.key !== after.key)
    raised.push({ kind: 'otherKey', before: latest.receipt, after });
  else if (kept && observed.kind === 'restored')
    raised.push({ kind: 'restored', takenAt: observed.takenAt, lost: observed.lost, before: kept.receipt, after });
  else if (kept && (observed.kind === 'rewritten' || observed.kind === 'unproven'))
    raised.push({ kind: observed.kind, before: kept.receipt, after });

  const known = memory.alarms.map(nameOf);
  return remember({
    sightings:
      observed.kind === 'unproven'
        ? sightings
        : [observed.sighting, ...sightings.filter(({ receipt }) => receipt.key !== after.key)],
    alarms: [...memory.alarms, ...raised.filter((alarm) => !known.includes(nameOf(alarm)))],
  });
}
