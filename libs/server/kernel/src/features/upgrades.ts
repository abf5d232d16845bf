import { SYSTEM } from '@scorebook/domain';
import type { UnitOfWork } from '../unit-of-work/unit-of-work';
import type { UnitsOfWork } from '../unit-of-work/units-of-work';
import type { Texts } from '../texts/texts';

/** Brings stored data up to date whenever a club is opened. It must skip what has been done before. */
export interface Upgrade {
  /** Such an upgrade waits until the log has been checked, and does not run on a damaged one. */
  readonly appendsEvents?: boolean;
  run(): Promise<void>;
}

/**
 * For mending what an earlier version stored, where that takes the club's rules and not SQL alone. The mark is among the
 * texts, so that an older backup is mended too when it is restored.
 */
export function upgradeOnce(
  name: string,
  units: UnitsOfWork,
  texts: Texts,
  work: (unit: UnitOfWork) => Promise<void>,
): Promise<void> {
  const key = `upgrade:${name}`;
  return units.run({ actor: SYSTEM }, key, async (unit) => {
    if (await texts.get(key)) return;
    await work(unit);
    texts.put(unit, key, true);
  });
}

/** For work that makes many commits of its own. If it is cut short it runs again, so it must skip what it has done. */
export async function upgradeInSteps(
  name: string,
  units: UnitsOfWork,
  texts: Texts,
  work: () => Promise<void>,
): Promise<void> {
  if (await texts.get(`upgrade:${name}`)) return;
  await work();
  await upgradeOnce(name, units, texts, () => Promise.resolve());
}
