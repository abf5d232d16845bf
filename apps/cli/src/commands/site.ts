import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isTimeZone } from '@scorebook/contracts';
import { hasEmbeddedDatabase, OperatorError, type DatabaseLocation } from '@scorebook/event-store';
import { LANGUAGES } from '@scorebook/messages';
import { configFromEnvironment, publishClub, reportingFaults } from '@scorebook/server';
import { locationOf, type DataOptions } from './location';

export interface SiteOptions extends DataOptions {
  readonly out: string;
  readonly event?: string;
  readonly tournament?: string;
  readonly language: string;
  readonly timeZone?: string;
  readonly makePublic?: boolean;
  readonly replaceEdited?: boolean;
}

/** `serve --demo` keeps its club in a folder of the data directory. */
function clubOrDemo(options: DataOptions): DatabaseLocation {
  const location = locationOf(options);
  if ('url' in location || existsSync(join(location.directory, 'lock'))) return location;
  const directory = join(location.directory, 'demo');
  if (hasEmbeddedDatabase(location.directory) || !hasEmbeddedDatabase(directory)) return location;
  console.log(`${location.directory} holds only the demo club, so this is the demo's site.`);
  return { directory };
}

export function runSite(options: SiteOptions): Promise<void> {
  return reportingFaults(async () => {
    const { event: congress, tournament, timeZone, makePublic = false, replaceEdited } = options;
    const language = LANGUAGES.find((each) => each === options.language);
    if (!language) throw new OperatorError(`--language is one of: ${LANGUAGES.join(', ')}.`);
    if (timeZone !== undefined && !isTimeZone(timeZone))
      throw new OperatorError(`"${timeZone}" is not a time zone. Give one such as Europe/Budapest.`);
    if (options.out === '') throw new OperatorError('Name a folder with --out.');

    const folder = resolve(options.out);
    const { siteRoot, pairingWorker } = configFromEnvironment(import.meta.url, { pages: false });
    const { written, removed } = await publishClub(
      clubOrDemo(options),
      { siteRoot, pairingWorker },
      { folder, replaceEdited, look: { language, timeZone }, scope: { congress, tournament }, consent: makePublic },
    );
    console.log(
      `Wrote ${written} files to ${folder}.${removed > 0 ? ` Removed ${removed} that are out of date.` : ''}`,
    );
    console.log(`Open ${join(folder, 'index.html')}, or copy the folder to any web host.`);
  });
}
