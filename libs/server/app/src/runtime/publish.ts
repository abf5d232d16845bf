import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { codeOf, messageOf, OperatorError, type DatabaseLocation } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { Views, Wordings, type ClubConfig } from '@scorebook/server-kernel';
import { Sites, writeSiteFolder, type FolderReport, type SiteOrder } from '@scorebook/server-site';
import { Club } from './club';
import { requireClub } from './maintenance';
import { Worker } from './worker';

const NEEDS_FLAG =
  'This club requires sign-in, but anyone could read these files. If they may be public, add --make-public.';

const FILE_FAULT = /^E(ACCES|PERM|ROFS|NOSPC|NOTDIR|NOENT|EXIST|DQUOT|BUSY|NAMETOOLONG|LOOP)$/;

function requireFitFolder(location: DatabaseLocation, folder: string): void {
  const stat = statSync(folder, { throwIfNoEntry: false });
  if (stat && !stat.isDirectory()) throw new OperatorError(`${folder} is a file. Name a folder with --out.`);
  if (!stat || !('directory' in location)) return;
  const way = relative(realpathSync(folder), realpathSync(location.directory));
  if (way.split(sep)[0] !== '..' && !isAbsolute(way))
    throw new OperatorError(`${folder} holds the club's private data, which would be published with it. Name another.`);
}

/** Writes the club's public pages into a folder. No clock runs meanwhile, and no mail is sent. */
export async function publishClub(
  location: DatabaseLocation,
  config: ClubConfig,
  { folder, replaceEdited, ...order }: SiteOrder & { readonly folder: string; readonly replaceEdited?: boolean },
): Promise<FolderReport> {
  await requireClub(location);
  let club: Club | undefined;
  try {
    requireFitFolder(location, folder);
    const { app } = (club = await Club.open(location, config));
    await app.get(Worker).keepTablesOnly();
    return await app
      .get(Views)
      .waitingLong(() => writeSiteFolder(folder, (sink) => app.get(Sites).make(order, sink), { replaceEdited }));
  } catch (error) {
    if (club && error instanceof RefusalError) {
      const { refusal } = error;
      const sentence = club.app.get(Wordings).in('en').format(refusal);
      throw new OperatorError(refusal.code === 'site-needs-consent' ? NEEDS_FLAG : sentence);
    }
    if (!FILE_FAULT.test(codeOf(error) ?? '')) throw error;
    throw new OperatorError(`The site could not be written to ${folder}: ${messageOf(error)}`);
  } finally {
    await club?.close();
  }
}
