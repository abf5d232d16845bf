import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { hash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, dirname, join } from 'node:path';
import type { Created, Member, Page } from '@scorebook/contracts';
import { ADMIN_TOKEN, apiAt, scratchDirectory } from '../club-process';
import { unpackDirectory } from '../released/directory';
import { browserStandIn } from './browser-stand-in';
import { makeAndUnpack, runBundler, waitFor } from './making';

const folder = scratchDirectory();
const [made, home, launcher] = [join(folder, 'made'), join(folder, 'Bálint'), join(folder, 'shortcut')];
const data = join(home, '.scorebook');
const browser = browserStandIn(folder);
const env = {
  NODE_ENV: 'production',
  PATH: '',
  HOME: home,
  BROWSER: browser.program,
  SCOREBOOK_ADMIN_TOKEN: ADMIN_TOKEN,
} as const;
const otherProgram = createServer((socket) => socket.destroy());
const children: ChildProcess[] = [];
let bundle: string;

const filesIn = (root: string) =>
  fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => fs.statSync(join(root, name)).isFile())
    .sort();
const digestsIn = (root: string) =>
  filesIn(root).map((name) => `${name} ${hash('sha1', fs.readFileSync(join(root, name)))}`);
const run = (...args: string[]) => spawnSync(launcher, args, { env, cwd: home, encoding: 'utf8' });

const forgot = () => join(bundle, 'forgot-password');

async function open(port: number, [program = launcher, ...args] = [launcher, 'open']) {
  const child = spawn(program, [...args, '--port', String(port)], { env, cwd: home });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const [, url = ''] = await waitFor(
    () => output,
    () => {
      if (child.exitCode !== null) throw new Error(output);
      return /running at (\S+)[^]*Ctrl\+C/.exec(output);
    },
  );
  return { url, output, stop: async () => (child.kill(), (await once(child, 'exit'))[0]) };
}

beforeAll(() => {
  bundle = makeAndUnpack(made, join(home, 'Sakk és dáma'));
  execFileSync('chmod', ['-R', 'a-w', bundle]);
  fs.symlinkSync(join('Bálint/Sakk és dáma', basename(bundle), 'scorebook'), launcher);
});
afterAll(() => {
  otherProgram.close();
  for (const child of children) child.kill('SIGKILL');
  execFileSync('chmod', ['-R', 'u+w', folder]);
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('the zip is under 100 MB and holds the folder, with the licences and only this system’s addons', () => {
  const name = `scorebook-${process.platform}-${process.arch}`;
  expect(fs.statSync(join(made, `${name}.zip`)).size).toBeLessThan(100e6);
  const files = filesIn(bundle);
  expect(files).toEqual(filesIn(join(made, name)));
  expect(fs.readFileSync(join(bundle, 'licences/node.txt'), 'utf8')).toContain('Node.js is licensed');
  expect(fs.readFileSync(join(bundle, 'licences/server.txt'), 'utf8')).toMatch(/\nhash-wasm .*\ntypeorm /s);
  for (const addon of files.filter((file) => file.endsWith('.node')))
    expect(addon).toContain(`${process.platform}-${process.arch}`);
  // Windows' Explorer unpacks no path of over 260 characters, and the user's own folders need their share.
  expect(files.filter((file) => file.length > 140)).toEqual([]);
});

test('every link and picture in its manual leads somewhere', () => {
  const manual = join(bundle, 'manual');
  const pages = filesIn(manual).filter((file) => file.endsWith('.html'));
  expect(pages).toEqual(expect.arrayContaining(['index.html', 'docs/guide.html']));
  const broken = pages.flatMap((page) =>
    [...fs.readFileSync(join(manual, page), 'utf8').matchAll(/<\w+ (?:href|src)="([^"#:]*)(?:#([^"]*))?"/g)]
      .filter(([, path, anchor]) => {
        const target = join(manual, path ? join(dirname(page), path) : page);
        if (!fs.existsSync(target)) return true;
        return anchor && !fs.readFileSync(target, 'utf8').includes(` id="${decodeURI(anchor)}"`);
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the launcher passes on arguments and the exit code, through a link and with no PATH', () => {
  fs.writeFileSync(join(home, 'őszi kupa.pgn'), '[White "Győző"]\n\n1. e4 e5 2. Ke3 *\n');
  const { status, stdout } = run('audit', 'őszi kupa.pgn', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ file: 'őszi kupa.pgn', legal: false });
  expect(status).toBe(1);
});

describe('with the club of release 0.1.0', () => {
  let before: string[];
  beforeAll(() => {
    unpackDirectory('0.1.0.tar.br', folder);
    fs.renameSync(join(folder, 'club'), data);
    before = digestsIn(join(data, 'database'));
  });

  test('it upgrades nothing if it cannot copy the club first', () => {
    fs.writeFileSync(join(data, 'aside'), '');
    expect(run('open', '--port', '0')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('before this Scorebook upgrades it'),
    });
    fs.rmSync(join(data, 'aside'));
    expect(digestsIn(join(data, 'database'))).toEqual(before);
  });

  test('it copies the club, finds a free port, and shows the club at each double click', async () => {
    await once(otherProgram.listen(0, '127.0.0.1'), 'listening');
    const { port } = otherProgram.address() as AddressInfo;
    const { url, output, stop } = await open(port);
    expect(output).toContain(`in place of ${port}`);
    const [copy] = fs.readdirSync(join(data, 'aside'));
    expect(output).toContain(join(data, 'aside', copy!));
    expect(digestsIn(join(data, 'aside', copy!, 'database'))).toEqual(before);

    expect(run()).toMatchObject({ status: 0, stdout: `The club is running already, at ${url}\n` });
    expect(await browser.shown(2)).toEqual([`${url}/`, `${url}/`]);

    expect(spawnSync(forgot(), { env, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Close its Scorebook window first'),
    });

    // Each of these loads packages that a start does not.
    const api = apiAt(url);
    const players = (await api<Page<Member>>('GET', 'members?limit=2')).items.map(({ id }) => id);
    await api('PUT', `members/${players[0]}/password`, { username: 'anna', password: 'a long password' });
    expect(await api('POST', 'session', { username: 'anna', password: 'a long password' })).toHaveProperty('viewer.id');
    const roster = Buffer.from('Name\nM\xe1t\xe9 Kov\xe1cs\n', 'latin1');
    expect(await api('POST', 'members/import?filename=r.csv', roster)).toMatchObject({ added: 1 });
    const cup = { name: 'Cup', kind: 'chess', format: 'swiss', rounds: 1, players };
    await api('POST', `tournaments/${(await api<Created>('POST', 'tournaments', cup)).id}/rounds`);
    expect(await api('GET', 'openapi.json')).toHaveProperty('paths');
    expect(await (await fetch(url)).text()).toContain('<html');
    expect(await stop()).toBe(0);
  });

  test('an admin who has forgotten the password is signed in by its other launcher', async () => {
    const { url, stop } = await open(0, [forgot()]);
    const [address, token] = (await browser.shown(3))[2]!.split('#');
    expect(address).toBe(`${url}/join/`);
    expect(await apiAt(url)('POST', 'session/link', { token })).toHaveProperty('viewer.role', 'admin');
    await stop();
  });

  test('it writes the static pages, makes no second copy, and has left its own folder alone', () => {
    expect(run('site', '--out', 'honlap')).toMatchObject({ status: 0 });
    expect(filesIn(join(home, 'honlap'))).toContain('index.html');
    expect(fs.readdirSync(join(data, 'aside'))).toHaveLength(1);
    expect(filesIn(bundle)).toEqual(filesIn(join(made, basename(bundle))));
  });
});

describe('a runtime is refused', () => {
  function changedNode(change: (bytes: Buffer) => Buffer) {
    fs.writeFileSync(join(folder, 'node'), change(fs.readFileSync(process.execPath)));
    return ['--runtime', join(folder, 'node')];
  }
  const replacing = (from: string, to: string) => (bytes: Buffer) => {
    for (let at; (at = bytes.indexOf(from)) >= 0;) bytes.write(to.padEnd(from.length, '\0'), at);
    return bytes;
  };

  test.each<[string, () => string[], RegExp]>([
    ['is not there', () => ['--runtime', home], /There is no Node at/],
    ['is no program', () => ['--runtime', browser.program], /is not a whole program/],
    ['is cut short', () => changedNode((bytes) => bytes.subarray(0, 1e6)), /is not a whole program/],
    ['is another program', () => ['--runtime', '/bin/true'], /is not Node/],
    ['is for another system', () => ['--platform', 'win32'], /is for linux-\w+, and not for win32/],
    ['needs a library', () => changedNode(replacing('libstdc++.so.6', 'libuv.so.1')), /may lack \(libuv\.so\.1\)/],
    ['is too old', () => changedNode(replacing(process.version, 'v18.0.0')), /is Node 18\.0\.0/],
    ['has no licence', () => changedNode((bytes) => bytes), /--runtime-licence/],
  ])('if it %s', (_, args, cause) => {
    const out = join(folder, 'refused');
    expect(runBundler('--out', out, ...args())).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
    expect(fs.existsSync(out)).toBe(false);
  });
});
