import type { OwnNotice } from '@scorebook/contracts';
import { Card, EmptyState, LinkButton, Loading, promptStyles } from '@scorebook/ui-kit';
import { Details, matchUrl, routes, withQuery } from '@scorebook/ui-page';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useNotices } from './use-notices';

export function NoticeList({ viewerId }: { viewerId: string }): ReactNode {
  const t = useText('notices');
  const common = useText('common');
  const notices = useNotices(viewerId);
  if (!notices) return <Loading label={common('loading')} />;
  if (notices.length === 0)
    return (
      <Card flush>
        <EmptyState icon={<Check />} title={t('none')} text={t('noneHint')} />
      </Card>
    );
  return (
    <ul className={promptStyles.prompts} aria-label={t('waiting')}>
      {notices.map((notice, index) => (
        <Entry key={index} notice={notice} />
      ))}
    </ul>
  );
}

function Entry({ notice }: { notice: OwnNotice }): ReactNode {
  const t = useText('notices');
  const game = useGameText();
  const formats = useFormats();
  const nameOf = useNames();
  const { type, kind, variant, opponents, match, tournament } = notice;
  return (
    <li className={promptStyles.prompt} data-urgent>
      <div>
        <p className={promptStyles.situation}>{t(`types.${type}.label`)}</p>
        <h2>{t('against', { name: formats.list(opponents.map(nameOf)) })}</h2>
        <p className={promptStyles.details}>
          <Details items={[tournament?.name, game.variant(kind, variant)]} />
        </p>
      </div>
      <LinkButton variant="primary" href={match ? matchUrl(match) : withQuery(routes.myTable, { id: tournament?.id })}>
        {t(`types.${type}.action`)}
      </LinkButton>
    </li>
  );
}
