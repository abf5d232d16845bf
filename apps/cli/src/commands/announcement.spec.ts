import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { announcement } from './announcement';

const SCALE = 6;
const own = 'http://127.0.0.1:3000';

/** Reads the code as a camera would see it: light characters on black, two squares to each. */
function scan(text: string) {
  const lines = stripVTControlCharacters(text)
    .split('\n')
    .filter((line) => /^[█▀▄ ]+$/.test(line));
  const squares = lines.flatMap((line) =>
    ['▀', '▄'].map((half) => [...line].map((each) => each === '█' || each === half)),
  );
  const widen = <Item>(items: Item[]) => items.flatMap((item) => Array<Item>(SCALE).fill(item));
  const rows = widen(squares.map(widen));
  const pixels = rows.flat().flatMap((light) => (light ? [255, 255, 255, 255] : [0, 0, 0, 255]));
  return jsQR(Uint8ClampedArray.from(pixels), rows[0]!.length, rows.length, { inversionAttempts: 'dontInvert' })?.data;
}

it.each([true, false])('shows the likeliest hall address as a code that scans (coloured: %s)', (coloured) => {
  const text = announcement({ own, hall: ['http://192.168.1.20:3000', 'http://172.17.0.1:3000'], links: [], coloured });
  expect(scan(text)).toBe('http://192.168.1.20:3000/');
  expect(text).toContain('Other devices can open http://172.17.0.1:3000');
});

it('shows no code when no phone could reach the club', () => {
  expect(announcement({ own, hall: [], links: [], coloured: true })).toBe(
    `\nScorebook is running at ${own}\n\nPress Ctrl+C to stop.`,
  );
});
