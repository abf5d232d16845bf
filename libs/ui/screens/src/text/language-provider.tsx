import { boardMessages } from '@scorebook/ui-boards';
import { useQueryClient } from '@tanstack/react-query';
import { NextIntlClientProvider, type AbstractIntlMessages } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { setRequestLanguage } from '../api/http';
import { en } from './en';
import { preferredLanguage, rememberLanguage, type Language } from './language';

interface Wording {
  readonly language: Language;
  readonly messages: AbstractIntlMessages;
}

interface LanguageChoice {
  /** Null until the viewer's language has loaded. */
  readonly language: Language | null;
  choose(language: Language): Promise<void>;
}

const ENGLISH: Wording = { language: 'en', messages: { ...boardMessages.en, ...en } };

const LanguageContext = createContext<LanguageChoice>({ language: null, choose: () => Promise.resolve() });

async function load(language: Language): Promise<Wording> {
  if (language === 'en') return ENGLISH;
  const [boards, { hu }] = await Promise.all([boardMessages.hu(), import('./hu')]);
  return { language, messages: { ...boards, ...hu } };
}

export function useLanguage(): LanguageChoice {
  return use(LanguageContext);
}

export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [wording, setWording] = useState<Wording | null>(null);

  function show(next: Wording): void {
    setRequestLanguage(next.language);
    document.documentElement.lang = next.language;
    setWording(next);
  }

  useEffect(() => {
    // A page in English is better than none, if the connection drops before the catalogue has arrived.
    load(preferredLanguage()).then(show, () => show(ENGLISH));
  }, []);

  async function choose(language: Language): Promise<void> {
    rememberLanguage(language);
    show(await load(language));
    // Some answers hold sentences that the server worded.
    void client.invalidateQueries();
  }

  const { language, messages } = wording ?? ENGLISH;
  return (
    <LanguageContext value={{ language: wording && language, choose }}>
      <NextIntlClientProvider locale={language} messages={messages} timeZone={timeZone}>
        {children}
      </NextIntlClientProvider>
    </LanguageContext>
  );
}
