import { join, resolve } from 'node:path';
import { isTimeZone } from '@scorebook/contracts';
import { OperatorError } from '@scorebook/event-store';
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
      locationOf(options),
      { siteRoot, pairingWorker },
      { folder, replaceEdited, look: { language, timeZone }, scope: { congress, tournament }, consent: makePublic },
    );
    console.log(`Wrote ${written} files to ${folder}.${removed > 0 ? ` Removed ${removed} that are out of date.` : ''}`);
    console.log(`Open ${join(folder, 'index.html')}, or copy the folder to any web host.`);
  });
}
