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

/** Names and quoted text come from files, and must not be able to steer the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
}
