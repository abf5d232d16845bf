import { routeQuery, useHasRole, useSession, useWrite, write } from '@scorebook/ui-api';
import { Card, Field, Muted, Notice } from '@scorebook/ui-kit';
import { Form, Loaded } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Snippet } from './snippet';

const sitesQuery = routeQuery('GET /club/embedding', { follows: [] });

export function EmbedCard(): ReactNode {
  const t = useText('publish');
  const { list } = useFormats();
  const admin = useHasRole('admin');
  const closed = useSession().club.requireSignIn;
  return (
    <Card title={t('embed.title')}>
      <Muted>{t('embed.about')}</Muted>
      {closed && <Notice>{t('embed.closed')}</Notice>}
      <Loaded query={useQuery(sitesQuery)}>
        {({ origins }) => (
          <>
            {admin ? (
              <SitesForm origins={origins} />
            ) : (
              !closed && <p>{origins.length > 0 ? t('embed.allowed', { sites: list(origins) }) : t('embed.none')}</p>
            )}
            {!closed && origins.length > 0 && <Snippet />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function SitesForm({ origins }: { origins: readonly string[] }): ReactNode {
  const t = useText('publish');
  const common = useText('common');
  const client = useQueryClient();
  const save = useWrite(
    (text: string) => write('PUT /club/embedding', { body: { origins: text.split(/[\s,]+/).filter(Boolean) } }),
    (saved) => client.setQueryData(sitesQuery.queryKey, saved),
  );
  const saved = origins.join('\n');
  return (
    <Form
      status={save}
      submitLabel={common('save')}
      doneText={common('saved')}
      onSubmit={(field) => save.mutate(field('origins'))}
    >
      <Field label={t('embed.sites')} hint={t('embed.sitesHint')}>
        <textarea key={saved} name="origins" rows={2} defaultValue={saved} autoCapitalize="none" spellCheck={false} />
      </Field>
    </Form>
  );
}
