const TENTHS_BELOW_MS = 10_000;

/** Rounds up, so that a clock shows zero only when the time is gone. */
export function digitsOf(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < TENTHS_BELOW_MS) return `0:0${Math.floor(tenths / 10)}.${tenths % 10}`;
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
