'use client';

import type { Season } from '@scorebook/contracts';
import { useHasRole } from '@scorebook/ui-api';
import { LinkButton } from '@scorebook/ui-kit';
import { DocumentTitle, Loaded, Page, routes, WithId, withQuery } from '@scorebook/ui-page';
import { Pencil } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useListChoice } from './address';
import { useSeason, useSeasonList } from './api';
import { ListChooser } from './list-chooser';
import { ListView } from './list-view';
import { useText } from './messages';
import { PublishButton } from './publish-button';
import { SeasonFacts } from './season-facts';
import { SeasonForm } from './season-form';
import styles from './seasons.module.css';

export function SeasonScreen(): ReactNode {
  return <WithId>{(id) => <SeasonById id={id} />}</WithId>;
}

function SeasonById({ id }: { id: string }): ReactNode {
  const t = useText('seasons');
  const arbiter = useHasRole('arbiter');
  const View = useSearchParams().has('edit') && arbiter ? SeasonForm : Lists;
  return (
    <Loaded query={useSeason(id)} meanwhile={<DocumentTitle>{t('title')}</DocumentTitle>}>
      {(season) => <View season={season} />}
    </Loaded>
  );
}

function Lists({ season }: { season: Season }): ReactNode {
  const t = useText('seasons');
  const { id, name, tournaments } = season;
  return (
    <Page
      title={name}
      lead={<SeasonFacts season={season} />}
      actions={
        useHasRole('arbiter') && (
          <>
            <LinkButton href={withQuery(routes.season, { id, edit: 1 })}>
              <Pencil />
              {t('edit')}
            </LinkButton>
            {tournaments.some(({ finished }) => finished) && <PublishButton season={season} />}
          </>
        )
      }
    >
      <div className={styles.chooser}>
        <ListChooser season={season} />
      </div>
      <Loaded query={useSeasonList(id, useListChoice())}>{(list) => <ListView season={season} list={list} />}</Loaded>
    </Page>
  );
}
