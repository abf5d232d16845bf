import type { Actor } from '@scorebook/domain';
import { Wordings } from '@scorebook/server-kernel';
import { ImportRoster } from '@scorebook/server-people';
import type { Club } from '../runtime/club';

/** Made-up details: two juniors, two namesakes, and a misspelt duplicate of Tom Ashby that is left to be merged. */
function rosterFile(year: number): string {
  return [
    'Name;Born;E-mail;Rating;Category',
    `Tom Ashby;${year - 41}-03-17;tom@example.org;1840;`,
    `Maya Lindqvist;${year - 29}-11-02;maya@example.org;1965;women`,
    `Zsófia Török;${year - 14}-05-21;;1510;women`,
    `Niko Laine;${year - 16}-08-30;;;`,
    `Priya Raman;${year - 35};;1720;women`,
    `Jonas Weber;${year - 68}-01-25;;;senior`,
    `Kiss Péter;${year - 57}-06-13;;1630;senior`,
    `Kiss Péter;${year - 24}-09-28;;;`,
    'Thomas Ashby;;;;',
  ].join('\n');
}

export async function importDemoRoster(club: Club, admin: Actor): Promise<void> {
  const bytes = Buffer.from(rosterFile(new Date().getUTCFullYear()));
  await club.commands.execute(
    new ImportRoster({ actor: admin }, { bytes, options: {}, wording: club.app.get(Wordings).in('en') }),
  );
}
