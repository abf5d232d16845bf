'use client';

import type { Season } from '@scorebook/contracts';
import { Pencil } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useSeason, useSeasonList } from '../api/seasons';
import { useHasRole } from '../api/session';
import { LinkButton } from '../parts/links';
import { Loaded } from '../parts/loaded';
import { DocumentTitle, Page } from '../parts/page';
import { WithId } from '../parts/with-id';
import { routes, withQuery } from '../routes';
import { useText } from '../text/use-text';
import { useListChoice } from './address';
import { ListChooser } from './list-chooser';
import { ListView } from './list-view';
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
