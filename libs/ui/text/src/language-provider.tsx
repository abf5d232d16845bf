import type { Language } from '@scorebook/messages';
import { setRequestLanguage, unreachable } from '@scorebook/ui-api';
import { boardMessages } from '@scorebook/ui-boards';
import { useQueryClient } from '@tanstack/react-query';
import { NextIntlClientProvider, type AbstractIntlMessages } from 'next-intl';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { preferredLanguage, rememberLanguage } from './language/language';
import { commonCatalogue, type Catalogue } from './messages';

interface LoadedText {
  readonly language: Language;
  readonly messages: AbstractIntlMessages;
  readonly catalogues: readonly Catalogue[];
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

/** Nothing is worded until the viewer's language has loaded. */
const NO_TEXT: LoadedText = { language: 'en', messages: {}, catalogues: [] };

const LanguageContext = createContext<LanguageChoice>({
  language: null,
  ready: false,
  failure: null,
  choose: () => Promise.resolve(),
});

async function load(language: Language, catalogues: readonly Catalogue[]): Promise<LoadedText> {
  const parts = await Promise.all([
    boardMessages(language),
    ...[commonCatalogue, ...catalogues].map(async (catalogue) => (await catalogue(language)).default),
  ]);
  return { language, messages: Object.assign({}, ...parts), catalogues };
}

export function useLanguage(): LanguageChoice {
  return use(LanguageContext);
}

interface LanguageProviderProps {
  /** What the current page needs, besides the common text and the boards'. Only the viewer's language is loaded. */
  catalogues: readonly Catalogue[];
  children: ReactNode;
}

export function LanguageProvider({ catalogues, children }: LanguageProviderProps): ReactNode {
  const client = useQueryClient();
  const [timeZone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [text, setText] = useState<LoadedText | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  function show(next: LoadedText): void {
    setRequestLanguage(next.language);
    document.documentElement.lang = next.language;
    setText(next);
  }

  const ready = text !== null && catalogues.every((catalogue) => text.catalogues.includes(catalogue));
  const known = text?.language;
  useEffect(() => {
    if (!ready)
      load(known ?? preferredLanguage(), catalogues)
        .catch(unreachable)
        .then(show, setFailure);
  }, [known, ready, catalogues]);

  async function choose(language: Language): Promise<void> {
    rememberLanguage(language);
    show(await load(language, ready ? text.catalogues : catalogues));
    // Some answers hold sentences that the server worded.
    void client.invalidateQueries();
  }

  const { language, messages } = text ?? NO_TEXT;
  return (
    <LanguageContext value={{ language: text && language, ready, failure, choose }}>
      <NextIntlClientProvider locale={language} messages={messages} timeZone={timeZone}>
        {children}
      </NextIntlClientProvider>
    </LanguageContext>
  );
}
