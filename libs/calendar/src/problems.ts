import type { DateReading } from './file-dates';

/** Says what is wrong with a written date and what is kept of it, in English and Hungarian. Null for a sound one. */
export function dateProblemText(
  written: string,
  { date, problem, candidates }: DateReading,
): { readonly code: string; readonly message: string; readonly hungarian: string } | null {
  if (problem === null) return null;
  const text = written.trim().slice(0, 40);
  const [english, hungarian] = {
    ambiguous: [`can mean ${candidates.join(' or ')}`, `többféleképpen olvasható: ${candidates.join(' vagy ')}`],
    future: ['is in the future', 'a jövőben van'],
    unreadable: ['cannot be read', 'nem olvasható'],
    'no-year': ['does not tell the year', 'nem adja meg az évet'],
  }[problem];
  return {
    code: `date-${problem}`,
    message: `The date "${text}" ${english}. ${date ? `Only ${date} is kept.` : 'It is left out.'}`,
    hungarian: `Ez a dátum („${text}”) ${hungarian}. ${date ? `Csak ennyi marad meg belőle: ${date}.` : 'Ezért kimarad.'}`,
  };
}
