/** In PDN's `%clock`, the small letter marks the clock that has just stopped: the mover's. */
const CLOCK = /\[%clk ([\d:.]{1,16}) ?\]|\[%clock (?:[WB][\d:.]{1,16} )?[wb]([\d:.]{1,16})(?: [WB][\d:.]{1,16})? ?\]/;
const TIME = /^(?:(\d{1,5}):)?(\d\d?):(\d\d?(?:\.\d+)?)$/;

/** Takes the mover's time left out of a comment. */
export function takeClock(comment: string): { readonly comment: string; readonly clockMs?: number } {
  const command = CLOCK.exec(comment);
  const time = command && TIME.exec(command[1] ?? command[2] ?? '');
  if (!time) return { comment };
  const seconds = Number(time[1] ?? 0) * 3600 + Number(time[2]) * 60 + Number(time[3]);
  const before = comment.slice(0, command.index).trimEnd();
  const after = comment.slice(command.index + command[0].length).trimStart();
  return { comment: `${before} ${after}`.trim(), clockMs: Math.round(seconds * 1000) };
}

export function formatClock(clockMs: number): string {
  const left = Math.max(0, Math.round(clockMs));
  const part = (unit: number): string => String(Math.floor(left / unit) % 60).padStart(2, '0');
  const fraction = String((left % 1000) / 1000).slice(1);
  return `[%clk ${Math.floor(left / 3_600_000)}:${part(60_000)}:${part(1000)}${fraction}]`;
}
