import type { Season } from '@scorebook/contracts';
import { numbersTo } from '@scorebook/ui-fixtures';
import { SelectField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { chooseList, useListChoice } from './address';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';

/** The game, the category and the revision, each where there is a choice. */
export function ListChooser({ season: { lists } }: { season: Season }): ReactNode {
  const t = useText('seasons');
  const common = useText('common');
  const text = useSeasonText();
  const { kind, category, revision } = useListChoice();
  const kinds = [...new Set(lists.flatMap((list) => list.kind ?? []))];
  const ofKind = lists.filter((list) => list.kind === (kind ?? null));
  const categories = ofKind.flatMap((list) => list.category ?? []);
  const revisions = ofKind.find((list) => list.category === (category ?? null))?.revisions ?? 0;

  function chooseGame(next: string | undefined): void {
    const kept = lists.some((list) => list.kind === (next ?? null) && list.category === category);
    chooseList({ kind: next, ...(category && !kept && { category: undefined }) });
  }

  return (
    <>
      {kinds.length > 0 && (
        <SelectField
          label={common('game')}
          unset={text.game(null)}
          values={kinds}
          value={kind}
          nameOf={text.game}
          onChange={chooseGame}
        />
      )}
      {categories.length > 0 && (
        <SelectField
          label={t('category')}
          unset={text.category(null)}
          values={categories}
          value={category}
          nameOf={text.category}
          onChange={(next) => chooseList({ category: next })}
        />
      )}
      {revisions > 0 && (
        <SelectField
          label={t('version.label')}
          unset={t('version.current')}
          values={numbersTo(revisions).reverse().map(String)}
          value={revision?.toString()}
          nameOf={(each) => t('version.revision', { revision: each })}
          onChange={(next) => chooseList({ revision: next === undefined ? undefined : Number(next) })}
        />
      )}
    </>
  );
}
