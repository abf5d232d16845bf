/** Only these have another program that the benchmark can play against. */
export function isProven(variant: string): boolean {
  return variant === 'english' || variant === 'international';
}
