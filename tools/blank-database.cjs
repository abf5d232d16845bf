// Jest's global set-up and teardown for the browser suites. Each copies this, which is quicker than making its own.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

const CREATE = `require('@electric-sql/pglite').PGlite.create(process.argv[1]).then((database) => database.close())`;

module.exports = async function createOrRemove() {
  if (process.env.BLANK_DATABASE) return rmSync(process.env.BLANK_DATABASE, { recursive: true, force: true });
  process.env.BLANK_DATABASE = mkdtempSync(join(tmpdir(), 'scorebook-blank-'));
  execFileSync(process.execPath, ['-e', CREATE, process.env.BLANK_DATABASE], { cwd: join(__dirname, '..') });
};
