import type { Refusal } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import { freePlayOf, studyMessages } from '@scorebook/study';
import { useLanguage } from '@scorebook/ui-text';
import { useEffect, useState } from 'react';

/** The sentence for a refusal that the rules gave here in the browser. Their words are fetched when first needed. */
export function useRefusalText(kind: string, refusal: Refusal | null): string | null {
  const language = useLanguage().language ?? 'en';
  const [wording, setWording] = useState<{ kind: string; words: Wording | null } | null>(null);
  const isNeeded = refusal !== null;
  useEffect(() => {
    if (!isNeeded) return;
    void Wording.load(language, [...freePlayOf(kind).messages, ...studyMessages])
      .catch(() => null)
      .then((words) => setWording({ kind, words }));
  }, [kind, language, isNeeded]);
  if (!refusal || wording?.kind !== kind) return null;
  return wording.words?.format(refusal) ?? refusal.code;
}
