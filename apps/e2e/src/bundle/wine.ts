import { execFileSync, spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN_TOKEN } from '../club-process';
import { waitFor } from './making';

/** A Windows of its own in a folder. */
export class Wine {
  private readonly env: NodeJS.ProcessEnv;
  private readonly runs: Promise<unknown>[] = [];

  constructor(private readonly folder: string) {
    mkdirSync(join(folder, 'windows'));
    this.env = {
      NODE_ENV: 'production',
      PATH: process.env.PATH,
      HOME: folder,
      // Wine names the user's folder by this.
      USER: 'Bálint',
      LC_ALL: 'C.UTF-8',
      WINEPREFIX: join(folder, 'windows'),
      WINEDEBUG: '-all',
      // It would offer to download the first two, and add to the desktop's menus.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      SCOREBOOK_ADMIN_TOKEN: ADMIN_TOKEN,
    };
  }

  /** Where a path on drive C lies here. */
  pathOf(path: string) {
    return join(this.folder, 'windows/drive_c', ...path.split('\\').slice(1));
  }

  async install(browser: string) {
    await this.run(['winecfg', '-v', 'win10']);
    await this.run(['reg', 'add', 'HKCU\\Software\\Wine\\WineBrowser', '/v', 'Browsers', '/d', browser, '/f']);
    // Wine brings its own copy of the Visual C++ runtime, which a new Windows lacks.
    this.env.WINEDLLOVERRIDES += ';vcruntime140,vcruntime140_1,msvcp140=';
  }

  start(args: string[], env: Record<string, string> = {}) {
    // Node for Windows cannot write to a pipe of Linux's.
    const log = join(this.folder, `output-${this.runs.length}`);
    const file = openSync(log, 'a');
    const child = spawn('wine', args, { env: { ...this.env, ...env }, stdio: ['ignore', file, file] });
    closeSync(file);
    let status: number | null | undefined;
    const output = () => readFileSync(log, 'utf8');
    const ended = new Promise<{ status: number | null; output: string }>((resolve, reject) =>
      child.on('error', reject).on('exit', (code) => resolve({ status: (status = code), output: output() })),
    );
    this.runs.push(ended);
    function printed(words: RegExp) {
      return waitFor(output, () => {
        const found = words.exec(output());
        if (!found && status !== undefined) throw new Error(`It ended with ${status}:\n${output()}`);
        return found;
      });
    }
    return { ended, printed, output };
  }

  run(args: string[], env?: Record<string, string>) {
    return this.start(args, env).ended;
  }

  /** Ends every program of this Windows at once, as a crash would. */
  async crash() {
    for (const flag of ['--kill', '--wait'])
      try {
        execFileSync('wineserver', [flag], { env: this.env, stdio: 'ignore' });
      } catch {
        // Nothing was running.
      }
    await Promise.allSettled(this.runs);
  }
}
