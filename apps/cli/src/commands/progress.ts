import type { StageProgress } from '@scorebook/server';

/** Fewer events are done in a moment, and are not worth lines in a log. */
const LONG_LOG = 10_000;

/** A terminal gets one line for each stage, which counts up. A log gets a line for each tenth. */
export function progressOnStderr(): StageProgress {
  const { isTTY } = process.stderr;
  let shown = '';
  return (stage, done, total) => {
    const step = isTTY ? 1 : 10;
    const line = `${stage}: ${step * Math.floor((100 * done) / total / step)}%`;
    if (line === shown || total === 0 || (!isTTY && total < LONG_LOG)) return;
    shown = line;
    process.stderr.write(isTTY ? `\r${line}${done >= total ? '\n' : ''}` : `${line}\n`);
  };
}
