import { suitsRoundRobin, TEAM_TIEBREAKS, TIEBREAKS, useTiebreakText } from '@scorebook/ui-fixtures';
import { FieldGroup, IconButton, Muted } from '@scorebook/ui-kit';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './setup.module.css';

interface TiebreakPickerProps {
  /** The players of a table have the same opponents. */
  allPlayAll: boolean;
  teams?: boolean;
  value: readonly string[];
  onChange: (value: string[]) => void;
}

export function TiebreakPicker({ allPlayAll, teams, value, onChange }: TiebreakPickerProps): ReactNode {
  const t = useText('tiebreaks');
  const text = useTiebreakText();
  const offered = (teams ? TEAM_TIEBREAKS : TIEBREAKS).filter(
    (code) => !value.includes(code) && (!allPlayAll || suitsRoundRobin(code)),
  );

  return (
    <FieldGroup label={t('picker.label')}>
      {value.length === 0 && <Muted>{t('picker.none')}</Muted>}
      <ol className={styles.ordered}>
        {value.map((code, index) => {
          const name = text.name(code);
          const others = value.toSpliced(index, 1);
          return (
            // An imported list may name the direct encounter twice.
            <li key={value.indexOf(code) === index ? code : index} className={styles.seed}>
              <b>{index + 1}</b>
              <span>
                {name}
                <small>{text.description(code)}</small>
              </span>
              <IconButton
                label={t('picker.moveUp', { name })}
                disabled={index === 0}
                onClick={() => onChange(others.toSpliced(index - 1, 0, code))}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                label={t('picker.moveDown', { name })}
                disabled={index === others.length}
                onClick={() => onChange(others.toSpliced(index + 1, 0, code))}
              >
                <ArrowDown />
              </IconButton>
              <IconButton label={t('picker.remove', { name })} onClick={() => onChange(others)}>
                <X />
              </IconButton>
            </li>
          );
        })}
      </ol>
      <select aria-label={t('picker.add')} value="" onChange={({ target }) => onChange([...value, target.value])}>
        <option value="">{t('picker.add')}</option>
        {offered.map((code) => (
          <option key={code} value={code}>
            {t('picker.option', { name: text.name(code), text: text.description(code) })}
          </option>
        ))}
      </select>
    </FieldGroup>
  );
}
