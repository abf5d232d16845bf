import { buttonClass } from '@scorebook/ui-kit';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/http';
import { LinkButton } from '../../parts/links';
import { useText } from '../../text/use-text';

/** `csv` is a path of the API, and `print` the address of a page. */
export function TableExports({ csv, print }: { csv: string; print: string }): ReactNode {
  const t = useText('standings');
  return (
    <>
      <LinkButton size="small" href={print}>
        <Printer />
        {t('print')}
      </LinkButton>
      <a className={buttonClass({ size: 'small' })} href={apiUrl(csv)} download>
        <Download />
        {t('csv')}
      </a>
    </>
  );
}
