import { boardMessages } from '@scorebook/ui-boards';
import { useQueryClient } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { NextIntlClientProvider, type AbstractIntlMessages } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { setRequestLanguage, unreachable } from '../api/http';
import common from './en/common.json';
import shell from './en/shell.json';
import { preferredLanguage, rememberLanguage, type Language } from './language';

interface Wording {
  readonly language: Language;
  readonly messages: AbstractIntlMessages;
  /** With the text that a live board never shows. */
  readonly whole: boolean;
}

interface LanguageChoice {
  /** Null until the viewer's language has loaded. */
  readonly language: Language | null;
  /** Whether this page's text has loaded too. */
  readonly ready: boolean;
  /** Why it has not. */
  readonly failure: Error | null;
  choose(language: Language): Promise<void>;
}

/** Enough to say that the page is loading, or cannot. */
const MEANWHILE: Wording = { language: 'en', messages: { common, shell }, whole: false };

const LanguageContext = createContext<LanguageChoice>({
  language: null,
  ready: false,
  failure: null,
  choose: () => Promise.resolve(),
});

async function boardText(language: Language): Promise<AbstractIntlMessages> {
  if (language === 'en') return { ...boardMessages.en, ...(await import('./en')).en };
  const [boards, { hu }] = await Promise.all([boardMessages.hu(), import('./hu')]);
  return { ...boards, ...hu };
}

/** On demand, so that nobody loads both languages, and a phone at a board loads no arbiter's text. */
async function load(language: Language, whole: boolean): Promise<Wording> {
  const [first, rest] = await Promise.all([
    boardText(language),
    whole ? (language === 'en' ? import('./en/off-board') : import('./hu/off-board')) : null,
  ]);
  return { language, messages: { ...first, ...rest?.offBoard }, whole };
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

  const whole = !usePathname().startsWith('/match/') || wording?.whole === true;
  const ready = wording?.whole === whole;
  const known = wording?.language;
  useEffect(() => {
    if (!ready)
      load(known ?? preferredLanguage(), whole)
        .catch(unreachable)
        .then(show, setFailure);
  }, [known, ready, whole]);

  async function choose(language: Language): Promise<void> {
    rememberLanguage(language);
    show(await load(language, whole));
    // Some answers hold sentences that the server worded.
    void client.invalidateQueries();
  }

  const { language, messages } = wording ?? MEANWHILE;
  return (
    <LanguageContext value={{ language: wording && language, ready, failure, choose }}>
      <NextIntlClientProvider locale={language} messages={messages} timeZone={timeZone}>
        {children}
      </NextIntlClientProvider>
    </LanguageContext>
  );
}
