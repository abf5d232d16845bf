import { SYSTEM } from '@scorebook/domain';
import type { Change } from './change';
import type { Changes } from './changes';
import type { Texts } from './texts';

/**
 * For mending what an earlier version stored, where that takes the club's rules and not SQL alone. The mark is among the
 * texts, so that an older backup is mended too when it is restored.
 */
export function upgradeOnce(
  name: string,
  changes: Changes,
  texts: Texts,
  work: (change: Change) => Promise<void>,
): Promise<void> {
  const key = `upgrade:${name}`;
  return changes.run({ actor: SYSTEM }, key, async (change) => {
    if (await texts.get(key)) return;
    await work(change);
    texts.put(change, key, true);
  });
}

/** For work that makes many commits of its own. If it is cut short it runs again, so it must skip what it has done. */
export async function upgradeInSteps(
  name: string,
  changes: Changes,
  texts: Texts,
  work: () => Promise<void>,
): Promise<void> {
  if (await texts.get(`upgrade:${name}`)) return;
  await work();
  await upgradeOnce(name, changes, texts, () => Promise.resolve());
}
