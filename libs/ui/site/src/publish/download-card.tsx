import { readFile, useCongresses, useSession, useTournaments } from '@scorebook/ui-api';
import { Card, Field, Muted } from '@scorebook/ui-kit';
import { Form, FormDialog } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { OptionGroup, tournamentOption, useLook } from './choosers';

const CONGRESS = 'congress:';
/** Long enough for the browser to have saved it. */
const KEPT_MS = 60_000;

function save(zip: Blob, name: string): void {
  const href = URL.createObjectURL(zip);
  Object.assign(document.createElement('a'), {
    href,
    download: `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.zip`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function DownloadCard(): ReactNode {
  const t = useText('publish');
  const site = useText('site');
  const words = useText('tournaments');
  const { club } = useSession();
  const search = useSearchParams();
  const asked = search.get('congress');
  const [wanted, choose] = useState(asked ? CONGRESS + asked : (search.get('tournament') ?? ''));
  const [look, languageField] = useLook(t('language'));
  const [asking, setAsking] = useState(false);
  const tournaments = useTournaments().data?.map(tournamentOption);
  const congresses = useCongresses().data?.items.map(({ id, name }) => ({
    value: CONGRESS + id,
    name,
  }));
  const chosen = [...(congresses ?? []), ...(tournaments ?? [])].find(({ value }) => value === wanted);

  const download = useMutation({
    networkMode: 'always',
    async mutationFn(confirm?: 'public') {
      const id = chosen?.value;
      const scope = id?.startsWith(CONGRESS) ? { congress: id.slice(CONGRESS.length) } : { tournament: id };
      const zip = await readFile('GET /site/download', { query: { ...look, ...scope, confirm } });
      save(zip, chosen?.name ?? club.name ?? 'site');
    },
  });

  return (
    <Card title={t('files')}>
      <Muted>{t('about')}</Muted>
      <Form
        status={download}
        submitLabel={t(download.isPending ? 'making' : 'download')}
        doneText={t('done')}
        incomplete={!tournaments || !congresses}
        onSubmit={() => (club.requireSignIn ? setAsking(true) : download.mutate(undefined))}
      >
        <Field label={t('what')}>
          <select value={chosen?.value ?? ''} onChange={({ target }) => choose(target.value)}>
            <option value="">{t('club')}</option>
            <OptionGroup label={site('events')} options={congresses ?? []} />
            <OptionGroup label={words('title')} options={tournaments ?? []} />
          </select>
        </Field>
        {languageField}
      </Form>
      {asking && (
        <FormDialog
          title={t('confirm.title')}
          status={{ isPending: false, error: null }}
          submitLabel={t('confirm.submit')}
          onCancel={() => setAsking(false)}
          onSubmit={() => {
            setAsking(false);
            download.mutate('public');
          }}
        >
          <p>{t('confirm.text')}</p>
        </FormDialog>
      )}
    </Card>
  );
}
