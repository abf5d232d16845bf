/** A fault that whoever runs the club can mend. Its message says how, and is shown without a stack trace. */
export class OperatorError extends Error {
  constructor(
    message: string,
    /** `input` when a file's content is at fault, `usage` when the command or its surroundings are. */
    readonly fault: 'input' | 'usage' = 'usage',
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  const { message, code } = (error ?? {}) as { message?: string; code?: string };
  return message || code || String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | null)?.code;
}
