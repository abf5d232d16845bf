import type { RestoreState } from '@scorebook/contracts';
import { forgetLetIn, Network, Restores, swapIn } from '@scorebook/server-operations';
import type { Address } from '@scorebook/server-kernel';
import type { Club } from './club';
import { runUntilStopped } from './lifecycle';
import { RESTORE_STAGES, restoreClub } from './maintenance';

export interface Serving {
  open(): Promise<Club>;
  start(club: Club, address: Address): Promise<void>;
}

function load(backup: string, directory: string, onProgress: (share: number) => void): Promise<number> {
  return restoreClub({ directory }, backup, (stage, done, total) =>
    onProgress((RESTORE_STAGES.indexOf(stage) + done / Math.max(1, total)) / RESTORE_STAGES.length),
  );
}

/** Runs the club until it is stopped. After a restore from its pages, the restored club is served at the same address. */
export async function runLaptop(directory: string, first: Address, { open, start }: Serving): Promise<void> {
  let [address, restore]: [Address, RestoreState] = [first, { state: 'none' }];
  for (;;) {
    const club = await open();
    const network = club.app.get(Network);
    Object.assign(club.app.get(Restores), { load, state: restore });
    const order = await runUntilStopped(club, () => start(club, address));
    if (order.type === 'stop') return forgetLetIn(directory);
    if (network.address) address = { host: network.address.address, port: network.address.port };
    restore = await swapIn(directory, order.firstHash);
  }
}
