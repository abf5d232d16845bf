import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { OperatorError } from '@scorebook/event-store';
import type { Sink } from '../making/maker';
import { digestOf, MANIFEST, manifestText, parseManifest, type Manifest } from './manifest';

const STAGING = '.scorebook-site.new';
const NAMED_OBSTACLES = 5;

export interface FolderReport {
  readonly written: number;
  readonly removed: number;
}

const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

/** The outermost first. */
function foldersAbove(path: string): string[] {
  const parent = posix.dirname(path);
  return parent === '.' ? [] : [...foldersAbove(parent), parent];
}

function earlierManifest(folder: string): Manifest {
  const file = join(folder, MANIFEST);
  const stat = statOf(file);
  const manifest = !stat ? new Map() : stat.isFile() && parseManifest(readFileSync(file, 'utf8'));
  if (manifest) return manifest;
  throw new OperatorError(
    `${file} is damaged, so it is not known which files are the site's. Nothing was changed. Name an empty folder.`,
  );
}

/** Why a path may be neither written nor removed. */
function obstacleAt(folder: string, path: string, earlier: Manifest, replaceEdited: boolean): string | null {
  // A link in place of a folder would lead the writing and the removing elsewhere.
  const blocked = foldersAbove(path).find((above) => statOf(join(folder, above))?.isDirectory() === false);
  if (blocked) return `${blocked} is not a folder`;
  const stat = statOf(join(folder, path));
  if (!stat) return null;
  const digests = earlier.get(path);
  if (!digests || !stat.isFile()) return `${path} was not written by this command`;
  return replaceEdited || digests.includes(digestOf(readFileSync(join(folder, path))))
    ? null
    : `${path} has been edited (--replace-edited gives up the edits)`;
}

function refuseObstacles(folder: string, found: readonly (string | null)[]): void {
  const obstacles = [...new Set(found)].filter((obstacle) => obstacle !== null);
  if (obstacles.length === 0) return;
  const more = obstacles.length - NAMED_OBSTACLES;
  throw new OperatorError(
    [
      `Nothing was changed in ${folder}, because:`,
      ...obstacles.slice(0, NAMED_OBSTACLES).map((obstacle) => `  ${obstacle}`),
      ...(more > 0 ? [`  and ${more} more`] : []),
      'Move these away, or give the site a folder of its own.',
    ].join('\n'),
  );
}

function removeWithEmptyFolders(folder: string, paths: readonly string[]): void {
  for (const path of paths) rmSync(join(folder, path), { force: true });
  for (const above of [...new Set(paths.flatMap(foldersAbove))].reverse().map((each) => join(folder, each)))
    if (statOf(above) && readdirSync(above).length === 0) rmdirSync(above);
}

/**
 * Makes the site aside and then moves it in. What an earlier run wrote and this one does not is removed, and no other
 * file is touched. The manifest names every file before it is moved in, so a run that is cut short leaves no stray page.
 */
export async function writeSiteFolder(
  folder: string,
  make: (sink: Sink) => Promise<void>,
  { replaceEdited = false } = {},
): Promise<FolderReport> {
  const earlier = earlierManifest(folder);
  const staging = join(folder, STAGING);
  const fresh: Manifest = new Map();

  function put(file: string, write: (file: string) => void): void {
    mkdirSync(dirname(file), { recursive: true });
    write(file);
  }
  function saveManifest(files: Manifest): void {
    put(join(staging, MANIFEST), (file) => writeFileSync(file, manifestText(files), { flush: true }));
    renameSync(join(staging, MANIFEST), join(folder, MANIFEST));
  }

  rmSync(staging, { recursive: true, force: true });
  try {
    await make(async ({ path, bytes }) => {
      put(join(staging, path), (file) => writeFileSync(file, bytes));
      fresh.set(path, [digestOf(bytes)]);
    });
    const paths = [...new Set([...earlier.keys(), ...fresh.keys()])];
    refuseObstacles(
      folder,
      paths.map((path) => obstacleAt(folder, path, earlier, replaceEdited)),
    );
    saveManifest(new Map(paths.map((path) => [path, [earlier, fresh].flatMap((files) => files.get(path) ?? [])])));
    for (const path of fresh.keys()) put(join(folder, path), (file) => renameSync(join(staging, path), file));
    const stale = paths.filter((path) => !fresh.has(path));
    removeWithEmptyFolders(folder, stale);
    saveManifest(fresh);
    return { written: fresh.size, removed: stale.length };
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
