/** What a shell reports for a program whose reader went away, as after `| head`. */
const EXIT_BROKEN_PIPE = 141;

/** Resolves once standard output has taken the lines, so a slow reader slows the command instead of filling memory. */
export function printLines(lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return Promise.resolve();
  return new Promise((resolve, reject) => {
    process.stdout.write(`${lines.join('\n')}\n`, (error) => {
      if (!error) resolve();
      else if ('code' in error && error.code === 'EPIPE') process.exit(EXIT_BROKEN_PIPE);
      else reject(error);
    });
  });
}
