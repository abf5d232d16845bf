import { en } from '../text/en';
import { useText } from '../text/use-text';

type Tiebreak = keyof typeof en.tiebreaks.codes;

export const TIEBREAKS = Object.keys(en.tiebreaks.codes) as Tiebreak[];

/** Buchholz, Solkoff and their relatives say nothing when all have the same opponents. */
export function suitsRoundRobin(code: string): boolean {
  return !/^(BH|FB|AOB|SOL)/.test(code);
}

export interface TiebreakText {
  name(code: string): string;
  description(code: string): string;
}

export function useTiebreakText(): TiebreakText {
  const t = useText('tiebreaks');
  const worded = (code: string, part: 'name' | 'text'): string => {
    const known = TIEBREAKS.find((each) => each === code);
    return t(known ? `codes.${known}.${part}` : `unknown.${part}`);
  };
  return { name: (code) => worded(code, 'name'), description: (code) => worded(code, 'text') };
}
