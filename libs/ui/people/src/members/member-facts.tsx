import type { Member } from '@scorebook/contracts';
import { Details } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

interface MemberFactsProps {
  member: Pick<Member, 'name' | 'publicName' | 'categories' | 'details'>;
  /** With the day of birth and the contacts, which a list that others may glance at does without. */
  inFull?: boolean;
}

export function MemberFacts({
  member: { name, publicName, categories, details },
  inFull,
}: MemberFactsProps): ReactNode {
  const t = useText('members');
  const formats = useFormats();
  const { born, email, phone, outsideId, outsideRating } = (inFull && details) || {};
  const items = [
    publicName && (inFull || publicName !== name) && t('facts.shownAs', { name: publicName }),
    born && t('facts.born', { born: born.length === 4 ? born : formats.day(born) }),
    categories.join(', '),
    email,
    phone,
    outsideId && t('facts.outsideId', { id: outsideId }),
    outsideRating && t('facts.outsideRating', { rating: String(outsideRating) }),
  ].filter(Boolean);
  return items.length > 0 && <Details items={items} />;
}
