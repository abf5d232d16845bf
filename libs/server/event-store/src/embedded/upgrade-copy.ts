import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../operator-error';
import { copyTree, removeIfFree } from './copy-tree';
import { OPENED_BY } from './directory-files';
import { syncPath, syncTree } from './disk-sync';
import { renamePatiently } from './rename-patiently';

const PREFIX = 'before-upgrade-';
const KEPT = 2;

/** A build of Scorebook. Its version would not do, since builds of one version may differ in what they store. */
export interface Opener {
  readonly build: string;
  readonly migrations: readonly string[];
}

/** Has opened a database that holds no club yet. */
export const NOBODY: Opener = { build: '', migrations: [] };

/** Null for a release that left no note. */
function lastOpener(database: string): Opener | null {
  try {
    const { build, migrations } = JSON.parse(readFileSync(join(database, OPENED_BY), 'utf8')) as Opener;
    return { build, migrations: [...migrations] };
  } catch {
    return null;
  }
}

/** The note lies among the database's files, so that it moves with them. */
export function noteOpener(database: string, opener: Opener): void {
  if (lastOpener(database)?.build === opener.build) return;
  writeFileSync(join(database, OPENED_BY), JSON.stringify(opener), { mode: 0o600 });
  syncPath(join(database, OPENED_BY));
}

function needsCopy(last: Opener | null, opener: Opener): boolean {
  if (!last) return true;
  if (last.build === opener.build || last.build === NOBODY.build) return false;
  // An older build is about to be refused. Its copies would push out the one that it can open.
  return last.migrations.every((name) => opener.migrations.includes(name));
}

function unusedName(aside: string, at = Date.now()): string {
  const name = `${PREFIX}${new Date(at).toISOString().slice(0, 19).replaceAll(':', '')}Z`;
  return existsSync(join(aside, name)) ? unusedName(aside, at + 1000) : name;
}

function removeOldCopies(aside: string, newest: string): void {
  const others = readdirSync(aside).filter((name) => name.startsWith(PREFIX) && name !== newest);
  for (const name of others.sort().slice(0, Math.max(0, others.length - KEPT + 1))) removeIfFree(join(aside, name));
}

/**
 * Copies a closed database that another build opened last, as a data directory of its own. Unlike an archive, a copy
 * can be made without understanding the tables, and the build that wrote them can certainly open it.
 */
export async function copyBeforeUpgrade(directory: string, opener: Opener): Promise<void> {
  const [database, aside] = [join(directory, 'database'), join(directory, 'aside')];
  if (!needsCopy(lastOpener(database), opener)) return;
  const name = unusedName(aside);
  const draft = join(aside, 'upgrade.new');
  try {
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true, mode: 0o700 });
    copyTree(database, join(draft, 'database'));
    syncTree(draft);
    await renamePatiently(draft, join(aside, name));
    for (const folder of [aside, directory]) syncPath(folder);
  } catch (error) {
    removeIfFree(draft);
    throw new OperatorError(
      `The club has to be copied to ${aside} before this Scorebook upgrades it, and that failed (${messageOf(error)}). Nothing was changed. Free some space on that disk, and start again.`,
    );
  }
  console.warn(`Before the upgrade, the club was copied to ${join(aside, name)}. The earlier Scorebook can open that.`);
  removeOldCopies(aside, name);
}
