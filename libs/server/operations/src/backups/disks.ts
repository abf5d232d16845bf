import { stat } from 'node:fs/promises';

/** As the system counts disks, so two partitions of one are two. A path that cannot be reached is on none. */
export async function onAnotherDisk(path: string, than: string): Promise<boolean> {
  const [first, second] = await Promise.all([path, than].map((each) => stat(each).catch(() => null)));
  return Boolean(first && second && first.dev !== second.dev);
}
