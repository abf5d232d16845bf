import type { TournamentSummary } from '@scorebook/contracts';
import { languageAmong, LANGUAGES, type Language } from '@scorebook/messages';
import { useSession } from '@scorebook/ui-api';
import { Field } from '@scorebook/ui-kit';
import { useLocale, useTimeZone } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';

export interface Option {
  readonly value: string;
  readonly name: string;
}

export function tournamentOption({ id, name, congress }: TournamentSummary): Option {
  return { value: id, name: congress ? `${congress.name}: ${name}` : name };
}

export function OptionGroup({ label, options }: { label: string; options: readonly Option[] }): ReactNode {
  if (options.length === 0) return null;
  return (
    <optgroup label={label}>
      {options.map(({ value, name }) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </optgroup>
  );
}

/** The language and the time zone of the pages, with the field that chooses the language. */
export function useLook(label: string): [{ language: Language; timeZone?: string }, ReactNode] {
  const t = useText('publish');
  const [language, setLanguage] = useState(languageAmong([useLocale()]));
  const field = (
    <Field label={label}>
      <select value={language} onChange={({ target }) => setLanguage(languageAmong([target.value]))}>
        {LANGUAGES.map((each) => (
          <option key={each} value={each}>
            {t(`languages.${each}`)}
          </option>
        ))}
      </select>
    </Field>
  );
  const [{ club }, own] = [useSession(), useTimeZone()];
  return [{ language, timeZone: club.timeZone ?? own }, field];
}
