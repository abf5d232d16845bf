#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { AuditOptions } from './commands/audit';
import type { DataOptions } from './commands/location';
import type { OpenOptions } from './commands/open';
import type { PerftOptions } from './commands/perft';
import type { ServeOptions } from './commands/serve';
import type { SiteOptions } from './commands/site';
import type { StandingsOptions } from './commands/standings';
import type { TrfOptions } from './commands/trf-files';
import type { VerifyOptions } from './commands/verify';

/** Filled in from package.json by the build. */
declare const SCOREBOOK_VERSION: string;

const DATA = [
  '--data <dir>',
  "the club's data directory (default: ~/.scorebook); unused when DATABASE_URL is set",
] as const;

const ENCODING = ['--encoding <name>', 'such as windows-1250 (default: worked out from each file)'] as const;

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}

// Each command is imported when it runs, so that the file commands never load the server.
const program = new Command('scorebook')
  .description("A club's book of record for chess, draughts and backgammon")
  .version(SCOREBOOK_VERSION)
  .showHelpAfterError('Run "scorebook --help" for the commands and their flags.')
  .exitOverride();

program
  .command('serve')
  .description('run the club')
  .option(...DATA)
  .option('--port <number>', 'the port to serve on', parsePort, 3000)
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)')
  .option('--demo', 'open a separate, filled club to look around in')
  .action(async (options: ServeOptions) => (await import('./commands/club-address')).serveNotingAddress(options));

program
  .command('open')
  .description('show the club in the browser, and first start it if it is not running')
  .option(...DATA)
  .option('--port <number>', 'the port to try first (default: 3000)', parsePort)
  .option('--admin-link', 'start it with a new sign-in link for each admin, for a forgotten password')
  .action(async (options: OpenOptions) => (await import('./commands/open')).runOpen(options));

program
  .command('audit')
  .description('replay game files under the rules, and report what is wrong in them')
  .argument('<file...>')
  .option('--variant <variant>', 'for games that name none')
  .option(...ENCODING)
  .option('--json', 'print one JSON object for each game')
  .action(async (files: string[], options: AuditOptions) => {
    // An audit leaves much garbage and keeps little. V8 would collect the young too often, and the old too late.
    setFlagsFromString('--semi-space-growth-factor=16 --heap-growing-percent=50');
    const script = new URL('audit.worker.mjs', import.meta.url);
    process.exitCode = await (await import('./commands/audit')).runAudit(files, options, { script });
  });

program
  .command('moves')
  .description('list the legal moves for each {kind, variant?, position, dice?} line of standard input')
  .action(async () => {
    process.exitCode = await (await import('./commands/moves')).runMoves();
  });

program
  .command('perft')
  .description('count the sequences of legal moves from a position')
  .requiredOption('--kind <kind>', 'chess or draughts')
  .option('--variant <variant>', "the game's usual one if left out")
  .option('--position <fen>', 'the ordinary start if left out')
  .requiredOption('--depth <plies>', 'the length of the sequences')
  .action(async (options: PerftOptions) => {
    process.exitCode = await (await import('./commands/perft')).runPerft(options);
  });

program
  .command('pair')
  .description('pair the next round of TRF files by the FIDE Dutch system')
  .argument('<file...>')
  .option(...ENCODING)
  .option('--json', 'print one JSON object for each file')
  .action(async (files: string[], options: TrfOptions) => {
    process.exitCode = await (await import('./commands/pair')).runPair(files, options);
  });

program
  .command('standings')
  .description('rank the players of TRF files by points and tie-breaks')
  .argument('<file...>')
  .option('--tiebreaks <codes>', "in order, such as BH-C1,SB,DE (default: the file's own list)")
  .option(...ENCODING)
  .option('--json', 'print one JSON object for each player')
  .action(async (files: string[], options: StandingsOptions) => {
    process.exitCode = await (await import('./commands/standings')).runStandings(files, options);
  });

program
  .command('verify')
  .description('check a record or an archive, with no server')
  .argument('<file>')
  .option('--receipt <file-or-fingerprint>', 'also show that the log has only grown since then')
  .option('--key <key-or-file>', 'also show that this club signed it')
  .option('--standings', "print those of an archive's tournaments")
  .option('--ratings', "print an archive's ratings, worked out again")
  .option('--seasons', 'print its season lists')
  .option('--prizes', 'print who wins its prizes and side pools')
  .option('--json', 'print one JSON object')
  .action(async (file: string, options: VerifyOptions) => {
    process.exitCode = await (await import('./commands/verify')).runVerify(file, options);
  });

program
  .command('export')
  .description("write the club's archive")
  .option(...DATA)
  .requiredOption('--out <file>', 'the archive to write')
  .option('--public', 'leave out all names, texts and secrets')
  .action(async (options: DataOptions & { out: string; public?: boolean }) =>
    (await import('./commands/maintain')).runExport(options),
  );

program
  .command('site')
  .description("write the club's public pages as static files")
  .option(...DATA)
  .requiredOption('--out <dir>', 'the folder to write, or to bring up to date')
  .option('--event <name-or-id>', 'only this event, with its sections')
  .addOption(new Option('--tournament <name-or-id>', 'only this tournament').conflicts('event'))
  .option('--language <code>', 'en or hu', 'en')
  .option('--time-zone <name>', "such as Europe/Budapest (default: the club's)")
  .option('--make-public', 'needed where the club requires sign-in, since the files do not')
  .option('--replace-edited', "replace the site's own files even if they have been edited")
  .action(async (options: SiteOptions) => (await import('./commands/site')).runSite(options));

program
  .command('restore')
  .description('load an archive into an empty club')
  .argument('<file>')
  .option(...DATA)
  .action(async (file: string, options: DataOptions) =>
    (await import('./commands/maintain')).runRestore(file, options),
  );

program
  .command('rebuild')
  .description('rebuild every table from the log')
  .option(...DATA)
  .action(async (options: DataOptions) => (await import('./commands/maintain')).runRebuild(options));

program
  .command('admin-link')
  .description('print a new sign-in link for each admin, for when none can sign in')
  .option(...DATA)
  .action(async (options: DataOptions) => (await import('./commands/maintain')).runAdminLink(options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : 2;
}
