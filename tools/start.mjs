// The rest is imported only after the check, and without await, so that an old Node can parse this far.
import { requireNode } from './node-version.mjs';

requireNode();
void Promise.all([import('./workspace.mjs'), import('./stop-with-npm.mjs')]).then(([workspace, { stopWithNpm }]) => {
  workspace.ensureInstalled();
  workspace.ensureBuilt();

  stopWithNpm();
  // npm has moved to the project's root, but a relative --data means the place where the command was typed.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  process.argv.splice(2, 0, 'serve');
  return import('../dist/cli/scorebook.mjs');
});
