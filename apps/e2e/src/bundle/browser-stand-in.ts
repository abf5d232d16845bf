import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { waitFor } from './making';

/** A program that notes the addresses that it is asked to show. */
export function browserStandIn(folder: string) {
  const [program, notes] = [join(folder, 'browser'), join(folder, 'shown')];
  writeFileSync(program, `#!/bin/sh\necho "$1" >> '${notes}'\n`, { mode: 0o755 });
  writeFileSync(notes, '');
  const shown = () => readFileSync(notes, 'utf8').split('\n').slice(0, -1);
  return {
    program,
    shown: (count: number) =>
      waitFor(
        () => `${count} pages`,
        () => shown().length >= count && shown(),
      ),
  };
}
