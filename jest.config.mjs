import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

// The tests count days in UTC, wherever they run.
process.env.TZ = 'UTC';

const common = {
  transform: { '^.+\\.(tsx?|[cm]?js)$': '<rootDir>/tools/jest-transform.cjs' },
  transformIgnorePatterns: [],
  modulePathIgnorePatterns: ['<rootDir>/bundles', '<rootDir>/dist', '<rootDir>/.nx', '/\\.next/'],
  moduleNameMapper: {
    '\\.css$': '<rootDir>/tools/jest-styles.cjs',
    '^\\.\\.?/(embedded/)?worker-script$': '<rootDir>/tools/jest-database-worker.cjs',
    ...Object.fromEntries(
      Object.entries(paths).map(([alias, [path]]) => [
        `^${alias.replace('*', '(.*)')}$`,
        `<rootDir>/${path.replace('*', '$1')}`,
      ]),
    ),
  },
};

const postgres = '<rootDir>/tools/throwaway-postgres.cjs';

// Every .db suite runs on the embedded database. To stay short, `npm test` takes those of the main paths.
const MAIN_PATHS = ['event-store', 'repository', 'matches', 'clocks', 'imports', 'knockout', 'operations'].join('|');
const OTHER_DB_SUITES = `/(?!(${MAIN_PATHS})\\.)[^/]+\\.db\\.spec\\.ts$`;

// Both databases are PostgreSQL, and differ in sessions, locks and processes. So the suites that depend on those run on
// the server too. ALL_ON_SERVER=1 adds the rest, for which CI has no time.
const RACES = 'merge-race|line-ups|shared-views|following|challenges|results|import|ratings|audit';
const ON_SERVER = process.env.ALL_ON_SERVER
  ? ['**/*.db.spec.ts']
  : [
      '**/libs/**/*.db.spec.ts',
      '**/src/@(app|kernel|operations|hall|notices|federation|congress)/*.db.spec.ts',
      `**/@(${MAIN_PATHS}|${RACES}).db.spec.ts`,
    ];

export default {
  // It only ends a test that hangs, so it has room for a busy machine.
  testTimeout: 240_000,
  testSequencer: '<rootDir>/tools/jest-sequencer.cjs',
  projects: [
    // Needs nothing but Node.
    {
      ...common,
      displayName: 'unit',
      testMatch: ['**/*.spec.ts?(x)'],
      testPathIgnorePatterns: ['/node_modules/', '\\.(service|browser|cluster|wine)\\.spec\\.ts$', OTHER_DB_SUITES],
    },
    // The rest of the .db suites on the embedded database.
    { ...common, displayName: 'embedded', testRegex: OTHER_DB_SUITES },
    // Needs the built command, PostgreSQL and the outside programs that exports are checked with.
    {
      ...common,
      displayName: 'services',
      testMatch: ['**/*.service.spec.ts', ...ON_SERVER],
      globalSetup: postgres,
      globalTeardown: postgres,
    },
    // Needs the built command and Chromium.
    {
      ...common,
      displayName: 'browser',
      testMatch: ['**/*.browser.spec.ts'],
    },
    // Needs the built programs, PostgreSQL, Java, Maven and Stockfish.
    { ...common, displayName: 'cluster', testMatch: ['**/*.cluster.spec.ts'] },
    // Needs the built command, Wine and a Node for Windows.
    { ...common, displayName: 'wine', testMatch: ['**/*.wine.spec.ts'] },
  ],
};
