import { boardMessages } from '@scorebook/ui-boards';
import { useQueryClient } from '@tanstack/react-query';
import { NextIntlClientProvider, type AbstractIntlMessages } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { setRequestLanguage, unreachable } from '../api/http';
import common from './en/common.json';
import shell from './en/shell.json';
import { preferredLanguage, rememberLanguage, type Language } from './language';

interface Wording {
  readonly language: Language;
  readonly messages: AbstractIntlMessages;
}

interface LanguageChoice {
  /** Null until the viewer's language has loaded. */
  readonly language: Language | null;
  /** Why it has not. */
  readonly failure: Error | null;
  choose(language: Language): Promise<void>;
}

/** Enough to say that the page is loading, or cannot. */
const MEANWHILE: Wording = { language: 'en', messages: { common, shell } };

const LanguageContext = createContext<LanguageChoice>({
  language: null,
  failure: null,
  choose: () => Promise.resolve(),
});

/** On demand in either language, so that nobody loads both. */
async function load(language: Language): Promise<Wording> {
  if (language === 'en') return { language, messages: { ...boardMessages.en, ...(await import('./en')).en } };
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
  const [failure, setFailure] = useState<Error | null>(null);

  function show(next: Wording): void {
    setRequestLanguage(next.language);
    document.documentElement.lang = next.language;
    setWording(next);
  }

  useEffect(() => {
    load(preferredLanguage()).catch(unreachable).then(show, setFailure);
  }, []);

  async function choose(language: Language): Promise<void> {
    rememberLanguage(language);
    show(await load(language));
    // Some answers hold sentences that the server worded.
    void client.invalidateQueries();
  }

  const { language, messages } = wording ?? MEANWHILE;
  return (
    <LanguageContext value={{ language: wording && language, failure, choose }}>
      <NextIntlClientProvider locale={language} messages={messages} timeZone={timeZone}>
        {children}
      </NextIntlClientProvider>
    </LanguageContext>
  );
}
