import { mkdir, readdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Folders } from '@scorebook/contracts';
import { codeOf } from '@scorebook/event-store';
import { onAnotherDisk } from '../backups/disks';
import { laptopRefusal } from '../refusals';

const FOLDER_NAME = 'Scorebook backups';
const MOST_FOLDERS = 300;
const HIDDEN = /^([.$]|System Volume Information$|lost\+found$)/;

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}

async function foldersIn(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true });
  const names = entries.filter((entry) => !entry.isFile() && !HIDDEN.test(entry.name)).map(({ name }) => name);
  return names.sort((first, second) => first.localeCompare(second)).map((name) => join(path, name));
}

/** Where each system puts a stick that is plugged in. */
async function drives(): Promise<string[]> {
  if (process.platform === 'win32') return [...'CDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`);
  const user = basename(homedir());
  const places = ['/Volumes', `/media/${user}`, `/run/media/${user}`, '/mnt'];
  return (await Promise.all(places.map((place) => foldersIn(place).catch(() => [])))).flat();
}

export async function listFolders(path: string | undefined, dataDirectory: string): Promise<Folders> {
  const missing = (): Promise<never> => Promise.reject(laptopRefusal('no-such-folder', { path: path ?? '' }));
  if (path !== undefined && !isAbsolute(path)) return missing();
  const paths = path === undefined ? [...(await drives()), homedir()] : await foldersIn(path).catch(missing);
  const items = paths.slice(0, MOST_FOLDERS).map(async (each) => {
    if (!(await isFolder(each))) return [];
    return { name: basename(each) || each, path: each, sameDisk: !(await onAnotherDisk(each, dataDirectory)) };
  });
  const parent = path === undefined || dirname(path) === path ? null : dirname(path);
  return { parent, items: (await Promise.all(items)).flat() };
}

/** Makes the backups a folder of their own inside the chosen one, and gives its path. */
export async function prepareSecondFolder(chosen: string, dataDirectory: string): Promise<string> {
  if (!isAbsolute(chosen) || !(await isFolder(chosen))) throw laptopRefusal('no-such-folder', { path: chosen });
  const way = relative(await realpath(dataDirectory), await realpath(chosen));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way)) throw laptopRefusal('folder-in-club');
  const folder = basename(chosen) === FOLDER_NAME ? join(chosen) : join(chosen, FOLDER_NAME);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, '.trial'), '');
    await rm(join(folder, '.trial'));
  } catch (error) {
    throw laptopRefusal('folder-not-writable', { path: chosen, cause: codeOf(error) ?? '' });
  }
  return folder;
}
