import { stopWithNpm } from './stop-with-npm.mjs';
import { ensureBuilt, ensureInstalled } from './workspace.mjs';

ensureInstalled();
ensureBuilt();

stopWithNpm();
// npm has moved to the project's root, but a relative --data means the place where the command was typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/scorebook.mjs');
