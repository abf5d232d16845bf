import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@scorebook/event-store/testing';
import { messageFor, openEnvelope } from '@scorebook/kafka';
import { scorebook, startClub, type RunningClub } from './club-process';
import {
  commandLineFlags,
  DIRECTORIES,
  freezeDirectory,
  play,
  unpackDirectory,
  type DirectoryFacts,
} from './released/directory';
import { answerTo } from './released/release';

const { FREEZE_RELEASE: newRelease } = process.env;
if (newRelease) beforeAll(() => freezeDirectory(newRelease), 600_000);

describe.each(newRelease ? [`${newRelease}.tar.br`] : readdirSync(DIRECTORIES))('the release in %s', (file) => {
  const folder = scratchFolder();
  const backup = join(folder, 'backup');
  let facts: DirectoryFacts;
  beforeAll(() => void (facts = unpackDirectory(file, folder)));

  function verdictOn(text: string, ...flags: string[]) {
    writeFileSync(join(folder, 'checked'), text);
    return JSON.parse(scorebook(['verify', join(folder, 'checked'), '--json', ...flags]).stdout);
  }

  it('had no command or flag that is gone', () => {
    expect(facts.flags).toContain('export --out VALUE');
    expect(commandLineFlags()).toEqual(expect.arrayContaining(facts.flags));
  });

  it('sent a Kafka message that is still written and read alike', () => {
    const { epoch, position, key, value } = facts.kafka;
    const { hash, event } = JSON.parse(readFileSync(backup, 'utf8').split('\n')[position]!);
    const now = messageFor(epoch, { position, hash, body: JSON.stringify(event) });
    expect({ key: now.key, value: JSON.parse(now.value) }).toMatchObject({ key, value: JSON.parse(value) });
    expect(openEnvelope(Buffer.from(value))).toMatchObject({ epoch, position, hash, event });
  });

  describe.each(['data directory', 'backup'])('left a %s', (source) => {
    let club: RunningClub;
    beforeAll(async () => {
      const data = join(folder, source === 'backup' ? 'restored' : 'club');
      if (source === 'backup') expect(scorebook(['restore', backup, '--data', data])).toMatchObject({ status: 0 });
      club = await startClub({ data });
    });
    afterAll(() => club?.stop());

    it('that gives the same members, games and tables', async () => {
      // A restore adds a dice commitment to each match in play.
      const lasting = (key: string, value: unknown) =>
        ['now', 'position', 'version', 'commitments'].includes(key) && typeof value !== 'string' ? undefined : value;
      for (const [path, then] of Object.entries(facts.answers))
        expect({ [path]: JSON.parse(await answerTo(club, path)) }).toMatchObject({ [path]: JSON.parse(then, lasting) });
    });

    it('whose links sign in, and whose junior and erased member stay private', async () => {
      expect(await club.api('POST', 'session/link', { token: facts.linkToken })).toMatchObject({
        viewer: { role: 'admin' },
      });
      expect(await (await fetch(`${club.url}/api/people/${facts.junior}`)).json()).toMatchObject({ name: 'Mirkó T.' });
      expect(await answerTo(club, 'club/archive')).not.toContain(facts.erasedName);
    });

    it('whose matches and tournament go on, with every roll proven and its old receipt fitting', async () => {
      for (const id of facts.unfinished) await play(club, id, id === facts.unfinished[0] ? Infinity : 4);
      await club.api('POST', `tournaments/${facts.swiss}/rounds`);
      expect(verdictOn(await answerTo(club, `tournaments/${facts.swiss}/record`))).toMatchObject({ ok: true });
      const { tally, notProven } = verdictOn(await answerTo(club, `matches/${facts.unfinished[0]}/record`));
      expect(tally).toMatchObject({ playedResults: 1, unrevealedDraws: 0 });
      expect(notProven).not.toContainEqual(expect.objectContaining({ code: 'seed-lost' }));
      expect(verdictOn(await answerTo(club, 'club/archive'), '--receipt', facts.fingerprint)).toMatchObject({
        ok: true,
      });
    });
  });
});
