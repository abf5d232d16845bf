import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@scorebook/event-store/testing';
import { scorebook, startClub, type RunningClub } from './club-process';
import { featuresOf } from './released/api-features';
import { answerTo, describeDatabase, freezeRelease, readRelease, RELEASES } from './released/release';

const { FREEZE_RELEASE: newRelease } = process.env;
if (newRelease) beforeAll(() => freezeRelease(newRelease));

/** A date of play may now be a month or a year, as the changelog says. */
const WHOLE_DAYS = /(playedOn|lastPlayed|\.day|matches.*\[(from|to)\]\.schema)\.format = date$/;

/** Version 0.1.0 dated the demo's game of 1858 by the day of import, which one more event has mended. */
function withDateMended(answer: string) {
  if (!answer.includes('Duke of Brunswick')) return answer;
  return answer
    .replace(/"playedOn":"[\d-]+","updatedAt":"[^"]+"/, '"playedOn":"1858"')
    .replace('"version":4', '"version":5')
    .replace(/\[Date ".*"/, '[Date "1858.??.??"');
}

const withoutTimeControl = (file: string) => file.replace(/^\[TimeControl .*\n/gm, '');
const withoutNow = (key: string, value: unknown) => (key === 'now' ? undefined : value);

describe.each(newRelease ? [`${newRelease}.json.br`] : readdirSync(RELEASES))('the release in %s', (file) => {
  const folder = scratchFolder();
  const data = join(folder, 'club');
  let club: RunningClub;
  let release: ReturnType<typeof readRelease>;

  beforeAll(async () => {
    release = readRelease(file);
    for (const [name, text] of Object.entries(release.files)) writeFileSync(join(folder, name), text);
    expect(scorebook(['restore', join(folder, 'backup'), '--data', data])).toMatchObject({ status: 0 });
    club = await startClub({ data });
  });
  afterAll(() => club?.stop());

  it.each(['backup', 'match', 'tournament'])('wrote a %s file that still verifies', (name) => {
    expect(scorebook(['verify', join(folder, name)])).toMatchObject({ status: 0 });
  });

  it('gave the answers that its restored club gives now, save for added fields', async () => {
    for (const [path, then] of Object.entries(release.answers)) {
      const now = await answerTo(club, path);
      const read = (text: string) => ({
        [path]: path.endsWith('/download') ? withoutTimeControl(text) : JSON.parse(text, withoutNow),
      });
      expect(read(now)).toMatchObject(read(withDateMended(then)));
    }
  });

  it('had no route, parameter or field that is gone', async () => {
    const now = new Set(featuresOf(await club.api('GET', 'openapi.json')));
    expect(featuresOf(release.openapi).filter((feature) => !now.has(feature) && !WHOLE_DAYS.test(feature))).toEqual([]);
  });

  it('made data directories that this PostgreSQL opens, by migrations that are unchanged', () => {
    const { postgres, migrations } = describeDatabase(data);
    expect({ postgres, migrations: migrations.slice(0, release.database.migrations.length) }).toEqual(release.database);
  });
});
