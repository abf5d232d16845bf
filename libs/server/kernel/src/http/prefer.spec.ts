import { prefersMinimal } from './prefer';

test.each([
  ['return=minimal', true],
  ['Return = "minimal"', true],
  ['respond-async, wait=10, return=minimal; why=hall', true],
  ['return=minimal, return=representation', true],
  ['return=representation, return=minimal', false],
  ['return=minimalist', false],
  ['no-return=minimal', false],
  ['', false],
  [undefined, false],
])('Prefer: %s asks for the minimal answer: %s', (header, expected) => {
  expect(prefersMinimal(header)).toBe(expected);
});
