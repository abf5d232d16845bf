import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Created, Match } from '@scorebook/contracts';
import { CLUB_HOST, launchChromium } from './browser/chromium';
import { watchForFaults } from './browser/faults';
import { expectText, main } from './browser/reading';
import { apiAt, ROOT, scratchDirectory, startProcess } from './club-process';

const folder = scratchDirectory();
const [prefix, home] = [join(folder, 'prefix'), join(folder, 'home')];
const [command, installed] = [join(prefix, 'bin/scorebook'), join(prefix, 'lib/node_modules/scorebook')];

const run = (program: string, args: string[], cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const contents = () =>
  readdirSync(installed, { recursive: true, encoding: 'utf8' }).map(
    (file) => `${file} ${statSync(join(installed, file)).mtimeMs}`,
  );

beforeAll(() => {
  mkdirSync(home);
  run('npm', ['pack', '--pack-destination', folder], ROOT);
  const tarball = readdirSync(folder).find((file) => file.endsWith('.tgz'))!;
  run('npm', ['install', '--global', '--prefix', prefix, '--prefer-offline', '--no-audit', join(folder, tarball)]);
}, 400_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('the installed command gives its version and its help', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(run(command, ['--version'])).toBe(`${version}\n`);
  expect(run(command, ['--help'])).toMatch(/serve.*audit.*verify/s);
});

test('it plays and verifies a match, serves its pages, reference and credits, and keeps no data in the package', async () => {
  const before = contents();
  const server = await startProcess([command, 'serve', '--port', '0'], /Press Ctrl\+C/, { HOME: home });
  const browser = await launchChromium();
  try {
    const [, url = '', port] = /running at (http:\/\/[\d.]+:(\d+))/.exec(server.output()) ?? [];
    const api = apiAt(url);
    const players: string[] = [];
    for (const name of ['Anna', 'Béla']) players.push((await api<Created>('POST', 'members', { name })).id);
    const { id } = await api<Created>('POST', 'tournaments', {
      name: 'Cup',
      kind: 'chess',
      format: 'swiss',
      rounds: 1,
      players,
    });
    const { fixtures } = await api<{ fixtures: { matchId: string }[] }>('POST', `tournaments/${id}/rounds`);
    let match = await api<Match>('GET', `matches/${fixtures[0]!.matchId}`);
    for (const move of ['f3', 'e5', 'g4', 'Qh4#'])
      match = await api<Match>('POST', `matches/${match.id}/actions`, {
        player: match.toAct,
        version: match.version,
        action: { type: 'move', move },
      });
    expect(match.result?.reason).toBe('checkmate');

    const origin = `http://${CLUB_HOST}:${port}`;
    const faults: string[] = [];
    const context = await browser.newContext({ baseURL: origin });
    await watchForFaults(context, origin, (fault) => faults.push(fault));
    const page = await context.newPage();
    await page.goto(`/replay/?id=${match.id}`);
    await expectText(main(page), 'Qh4#');
    await page.goto('/about/');
    await page.getByRole('link', { name: 'Open the API reference' }).click();
    // The list is long, and only what is in sight is drawn.
    await page.getByPlaceholder('Filter by tag').fill('Matches');
    await page.getByText('Challenge a member').click();
    await expectText(main(page), 'Idempotency-Key');
    expect(faults).toEqual([]);
    expect(await (await fetch(`${url}/licences.txt`)).text()).toMatch(
      /Cburnett.*\n@fontsource-variable\/inter .*Open Font.*\nfastify .*\nreact /s,
    );
  } finally {
    await browser.close();
    await server.end();
  }
  const data = join(home, '.scorebook');
  run(command, ['export', '--data', data, '--out', 'club.jsonl']);
  run(command, ['verify', 'club.jsonl']);
  expect([existsSync(data), contents()]).toEqual([true, before]);
});
