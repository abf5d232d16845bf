export function isProven(variant: string): boolean {
  return variant === 'english' || variant === 'international';
}
