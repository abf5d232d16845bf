import { languageAmong, type Wording } from '@scorebook/messages';
import { Loaded } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { loadWording } from './checks';

/** The verifier's findings are worded in the browser, since a check must not rest on the server's word. */
export function WithWording({ children }: { children: (wording: Wording) => ReactNode }): ReactNode {
  const language = languageAmong([useLocale()]);
  const { data, error, mutate: load } = useMutation({ mutationFn: loadWording, networkMode: 'always' });
  useEffect(() => load(language), [language, load]);
  return <Loaded query={{ data, error, refetch: () => load(language) }}>{children}</Loaded>;
}
