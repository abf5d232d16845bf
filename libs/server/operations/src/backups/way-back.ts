import { accessSync, constants, existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { DatabaseLocation } from '@scorebook/event-store';
import { allBackupsIn, type BackupFile } from './backup-files';
import { readLaptopSettings } from './laptop-settings';
import { requireSoundBackup } from './sound-backup';

function quoted(word: string): string {
  if (process.platform === 'win32') return /^[\w:\\/.-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w/.:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** As it was started, since `scorebook` is a command only where it has been installed. */
function program(): string {
  // A bundle's launcher names itself, since there is no `node` to call there.
  if (process.env.SCOREBOOK_LAUNCHER) return quoted(process.env.SCOREBOOK_LAUNCHER);
  const [, script = 'scorebook'] = process.argv;
  return basename(script) === 'scorebook' ? quoted(script) : `node ${quoted(script)}`;
}

function mayWriteTo(directory: string): boolean {
  try {
    accessSync(directory, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function unusedNear(directory: string): string {
  const stem = mayWriteTo(dirname(directory)) ? `${directory}-restored` : join(directory, 'restored');
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    if (!existsSync(name)) return name;
  }
}

/** Its own, and then those that the environment and the admin name. */
export function backupFolders(directory: string): string[] {
  const named = process.env.SCOREBOOK_BACKUP_DIR;
  return [
    join(directory, 'backups'),
    named ? resolve(named) : [],
    readLaptopSettings(directory).secondFolder ?? [],
  ].flat();
}

export interface FoundBackup extends BackupFile {
  readonly folder: string;
  readonly path: string;
}

/** The backups in any of the folders, the latest first. */
export async function backupsAmong(folders: readonly string[]): Promise<FoundBackup[]> {
  const listed = [...new Set(folders)].map(async (folder) =>
    (await allBackupsIn(folder).catch(() => [])).map((file) => ({ ...file, folder, path: join(folder, file.name) })),
  );
  const files = (await Promise.all(listed)).flat().sort((first, second) => second.at.localeCompare(first.at));
  // Within an epoch the log's length decides, since a laptop's clock can be set back.
  const epochs = [...new Set(files.map(({ epoch }) => epoch))];
  return files.sort((a, b) => epochs.indexOf(a.epoch) - epochs.indexOf(b.epoch) || b.position - a.position);
}

export interface WayBack {
  /** Null where none was found, and the commands then name FILE. */
  readonly backup: { readonly at: string; readonly events: number } | null;
  readonly commands: string[];
}

/** A stick may hold another club's backups too, so it adds only to the epochs that the club's own folders know. */
async function ownBackups(directory: string): Promise<FoundBackup[]> {
  const { secondFolder } = readLaptopSettings(directory);
  const all = await backupsAmong(backupFolders(directory));
  const known = new Set(all.filter(({ folder }) => folder !== secondFolder).map(({ epoch }) => epoch));
  return known.size === 0 ? all : all.filter(({ epoch }) => known.has(epoch));
}

/** How a club that cannot go on is carried on from the latest backup that `restore` will take. */
export async function wayBack(location: DatabaseLocation): Promise<WayBack> {
  if ('url' in location) return { backup: null, commands: ['DATABASE_URL=EMPTY_DATABASE scorebook restore FILE'] };
  const target = quoted(unusedNear(location.directory));
  const commands = (file: string): string[] => [
    `${program()} restore ${quoted(file)} --data ${target}`,
    `${program()} serve --data ${target}`,
  ];
  for (const { path } of await ownBackups(location.directory)) {
    const header = await requireSoundBackup(path).catch(() => null);
    if (header) return { backup: { at: header.createdAt, events: header.events }, commands: commands(path) };
  }
  return { backup: null, commands: commands('FILE') };
}

export function inWords({ backup, commands }: WayBack): string {
  const lead = backup
    ? `The latest sound backup is from ${backup.at.slice(0, 16).replace('T', ' ')} UTC, with ${backup.events} events. To go on from it:`
    : 'No sound automatic backup was found. To go on from a backup that you keep elsewhere:';
  return [lead, ...commands].join('\n  ');
}
