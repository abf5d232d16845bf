import type { SignInLink } from '@scorebook/server';
import { renderUnicodeCompact } from 'uqr';

const [WHITE_ON_BLACK, RESET] = ['\u001b[97;40m', '\u001b[0m'];

export interface Serving {
  readonly own: string;
  /** The club's address behind a proxy. If it is set, the links use it. */
  readonly publicUrl?: string;
  /** Where other devices reach the club, the likeliest first. */
  readonly hall: readonly string[];
  readonly links: readonly SignInLink[];
  readonly coloured: boolean;
}

/**
 * The characters draw the code's light squares. So it is printed white on black, or a light terminal would invert it.
 */
function qrCode(text: string, coloured: boolean): string[] {
  const lines = renderUnicodeCompact(text, { border: 3 }).split('\n');
  return coloured ? lines.map((line) => WHITE_ON_BLACK + line + RESET) : lines;
}

/** What the terminal shows once the club is running. */
export function announcement({ own, publicUrl, hall, links, coloured }: Serving): string {
  const [likeliest] = hall;
  const lines = [
    `Scorebook is running at ${own}`,
    ...hall.map((address) => `Other devices can open ${address}`),
    ...(likeliest
      ? [`\nPhones on the same network can scan this for ${likeliest}`, ...qrCode(`${likeliest}/`, coloured)]
      : []),
    ...links.map(
      ({ name, path }) =>
        `\n${name === null ? 'Create the admin account with this one-time link' : `Sign in as ${name}`}:\n  ${publicUrl ?? own}${path}`,
    ),
  ];
  return `\n${lines.join('\n')}\n\nPress Ctrl+C to stop.`;
}
