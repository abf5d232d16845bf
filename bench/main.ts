import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BENCHMARKS } from './benchmarks';
import { failureLine, hardware, TABLE_HEAD, tableLine } from './harness/report';

const args = process.argv.slice(2);
const quick = args.includes('--quick');
const names = args.filter((arg) => arg !== '--quick');
const known = BENCHMARKS.map(({ name }) => name);
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}. Flags: --quick, --no-build.`);
  process.exit(2);
}

const notes = quick ? ['This was a quick run on small inputs, so the figures prove nothing.'] : [];
console.log([hardware(), '', ...TABLE_HEAD].join('\n'));
for (const benchmark of BENCHMARKS.filter(({ name }) => names.length === 0 || names.includes(name))) {
  const scratch = mkdtempSync(join(tmpdir(), 'scorebook-bench-'));
  const note = (sentence: string): void => void notes.push(`\`${benchmark.name}\`: ${sentence}`);
  try {
    for (const row of await benchmark.run({ scratch, quick, note })) console.log(tableLine(row));
  } catch (error) {
    console.log(failureLine(benchmark.name));
    note(`NOT RUN. ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
console.log(['', ...notes.map((note) => `- ${note}`)].join('\n'));
