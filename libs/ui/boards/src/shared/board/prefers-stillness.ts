/** Animations started from script are out of reach of the stylesheet's rule for reduced motion. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
