import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EventStore, OperatorError } from '@scorebook/event-store';
import { Views, type ClubConfig } from '@scorebook/server-kernel';
import { ListMembers } from '@scorebook/server-people';
import { Club, type SignInLink } from '../runtime/club';
import { fillDemo } from './fill-demo';

/** Opens the demo club in a directory of its own, with its worker running. It is filled the first time. */
export async function openDemo(directory: string, config: ClubConfig, say: (message: string) => void): Promise<Club> {
  const [filling, filled] = [join(directory, 'demo-filling'), join(directory, 'demo-filled')];
  const club = await Club.open({ directory }, { ...config, demo: true });
  if (existsSync(filling)) {
    // The last start was stopped while it filled the club.
    await club.close();
    for (const path of [join(directory, 'database'), filling]) rmSync(path, { recursive: true });
    return openDemo(directory, config, say);
  }
  try {
    await club.work();
    if (existsSync(filled)) return club;
    if ((await club.app.get(EventStore).head()).position > 0)
      throw new OperatorError(
        `${directory} holds a real club, so the demo cannot use it. Name another directory with --data.`,
      );
    say('Filling the demo club with members, tournaments and matches…');
    writeFileSync(filling, '');
    await club.app.get(Views).waitingLong(() => fillDemo(club));
    renameSync(filling, filled);
    return club;
  } catch (error) {
    await club.close();
    throw error;
  }
}

/** Fresh links for the demo's admin and its first player. */
export async function demoLinks(club: Club): Promise<SignInLink[]> {
  const { items } = await club.queries.execute(new ListMembers(null, { limit: 2 }));
  return Promise.all(items.map(({ id, name, role }) => club.personalLink({ id, name: `${name} (${role})` })));
}
