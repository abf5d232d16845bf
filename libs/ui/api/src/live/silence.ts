const listeners = new Set<() => void>();

/** A request went unanswered, so the event stream is probably dead too, though it has not noticed. */
export function reportSilence(): void {
  listeners.forEach((listener) => listener());
}

export function onSilence(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
