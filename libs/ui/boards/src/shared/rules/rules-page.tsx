import { languageAmong, type Language } from '@scorebook/messages';
import { classNames } from '@scorebook/ui-kit';
import { createTranslator, useLocale, type AbstractIntlMessages } from 'next-intl';
import { use, type ReactNode } from 'react';
import type { BoardCatalogue } from '../game-ui';
import palette from '../palette.module.css';
import styles from './rules-page.module.css';

/** Keys into a rules catalogue, under `titles`, `text` and `captions`. */
export interface Section {
  readonly title: string;
  readonly text: readonly string[];
  readonly figures?: readonly { readonly caption: string; readonly drawing: ReactNode }[];
}

interface RulesPageProps {
  /** Rules are long and seldom read, so their wording travels with the page and not with `boardMessages`. */
  readonly catalogue: BoardCatalogue;
  readonly sections: readonly Section[];
}

/** `use` needs the same promise at each render. */
const loading = new Map<BoardCatalogue, Partial<Record<Language, Promise<AbstractIntlMessages>>>>();

function loadOnce(catalogue: BoardCatalogue, language: Language): Promise<AbstractIntlMessages> {
  const byLanguage = loading.get(catalogue) ?? {};
  loading.set(catalogue, byLanguage);
  return (byLanguage[language] ??= catalogue(language));
}

export function RulesPage({ catalogue, sections }: RulesPageProps): ReactNode {
  const locale = useLocale();
  const messages = use(loadOnce(catalogue, languageAmong([locale])));
  const t = createTranslator({ locale, messages }) as (key: string) => string;
  return (
    <div className={classNames(palette.palette, styles.page)}>
      {sections.map(({ title, text, figures = [] }) => (
        <section key={title} className={styles.section} data-figures={figures.length}>
          <div className={styles.text}>
            <h2>{t(`titles.${title}`)}</h2>
            {text.map((key) => (
              <p key={key}>{t(`text.${key}`)}</p>
            ))}
          </div>
          {figures.length > 0 && (
            <div className={styles.figures}>
              {figures.map(({ caption, drawing }) => (
                <figure key={caption}>
                  <div aria-hidden>{drawing}</div>
                  <figcaption>{t(`captions.${caption}`)}</figcaption>
                </figure>
              ))}
            </div>
          )}
        </section>
      ))}
    </div>
  );
}
