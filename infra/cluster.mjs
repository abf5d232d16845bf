#!/usr/bin/env node
// Starts a throwaway cluster on loopback: PostgreSQL, Kafka, two workers, and two api nodes on PORT (3000) and the next.
//   node infra/cluster.mjs                 prints the addresses and runs until Ctrl+C
//   node infra/cluster.mjs COMMAND [ARGS]  runs the command with DATABASE_URL and KAFKA_BROKERS set
import { execFileSync } from 'node:child_process';
import { stopWithNpm } from '../tools/stop-with-npm.mjs';
import { ensureBuilt, ensureInstalled } from '../tools/workspace.mjs';
import { builtProgram, localCluster } from './local/cluster.mjs';
import { launch } from './local/launcher.mjs';

function printLines(name, text) {
  for (const line of text.trimEnd().split('\n')) console.log(`${name.padEnd(8)} | ${line}`);
}

function printAddresses({ apis, variables }) {
  const links = execFileSync(process.execPath, [builtProgram('cli/scorebook.mjs'), 'admin-link'], {
    encoding: 'utf8',
    env: { ...process.env, ...variables },
  });
  console.log(`\nThe cluster is running at ${apis.map(({ url }) => url).join(' and ')}`);
  console.log(`Create the admin at ${apis[0].url}${/\/setup\/#[\w-]+/.exec(links)?.[0] ?? ''}`);
  console.log('Press Ctrl+C to stop it. Its data is then removed.');
}

ensureInstalled();
ensureBuilt();
stopWithNpm('cluster');
console.log('Starting PostgreSQL, Kafka, two api nodes and two workers…');
const settings = {
  firstPort: Number(process.env.PORT || 3000),
  env: { SCOREBOOK_LOG_FORMAT: process.env.SCOREBOOK_LOG_FORMAT || 'text' },
  onOutput: printLines,
};
await launch((options) => localCluster({ ...options, ...settings }), { onStarted: printAddresses });
