/** The failures since the server last answered. */
const pending = new Set<unknown>();
const listeners = new Set<() => void>();

function tell(): void {
  listeners.forEach((listener) => listener());
}

export function noteOutage(error: Error): void {
  pending.add(error);
  tell();
}

export function endOutage(): void {
  pending.clear();
  tell();
}

export function isAway(): boolean {
  return pending.size > 0;
}

export function isOfPresentOutage(error: unknown): boolean {
  return pending.has(error);
}

export function watchOutage(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
