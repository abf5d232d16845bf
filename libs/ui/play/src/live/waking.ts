const CHECK_MS = 1000;
const LEAST_SLEEP_MS = 500;

function lead(): number {
  return Date.now() - performance.now();
}

/**
 * Calls back when the device has slept. `performance.now`, by which the clocks count down, may have stood still
 * meanwhile, and no event says so. Gives the function that stops it.
 */
export function onWaking(listener: () => void): () => void {
  let before = lead();
  const timer = setInterval(() => {
    const slept = lead() - before;
    before += slept;
    if (slept > LEAST_SLEEP_MS) listener();
  }, CHECK_MS);
  return () => clearInterval(timer);
}
