import type { EngineProgram, Engines } from '@scorebook/contracts';
import { useWrite, write } from '@scorebook/ui-api';
import { Badge, Card, Disclosure, Facts, Field, Muted, Notice } from '@scorebook/ui-kit';
import { Form } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './programs.module.css';

const TONES = { found: 'accent', broken: 'danger', missing: 'warning' } as const;
const HOME_PAGES: Readonly<Record<string, string>> = {
  stockfish: 'stockfishchess.org',
  gnubg: 'gnu.org/software/gnubg',
};

interface ProgramProps {
  program: EngineProgram;
  system: Engines['system'];
}

export function ProgramCard({ program, system }: ProgramProps): ReactNode {
  const t = useText('engines');
  const game = useGameText();
  const { kind, name, status, path, version, givenPath, fixed, variable } = program;
  return (
    <Card
      title={t('program', { game: game.name(kind), name })}
      action={<Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>}
    >
      {path && (
        <Facts
          items={[
            [t('version'), version ?? t('noAnswer')],
            [
              t('foundAt'),
              <code key="path" className={styles.code}>
                {path}
              </code>,
            ],
          ]}
        />
      )}
      {status !== 'found' && <Installing {...{ program, system }} />}
      {!fixed && givenPath !== null && givenPath !== path && <Notice tone="warning">{t('pathGone')}</Notice>}
      {fixed ? (
        <Muted>{t('fixed', { variable })}</Muted>
      ) : (
        <Disclosure summary={t('elsewhere')}>
          <PathForm program={program} />
        </Disclosure>
      )}
    </Card>
  );
}

function commandOn(system: Engines['system'], command: string): string | null {
  if (system === 'debian') return `sudo apt install ${command}`;
  if (system === 'fedora') return `sudo dnf install ${command}`;
  if (system === 'macos') return command === 'gnubg' ? 'sudo port install gnubg' : `brew install ${command}`;
  return null;
}

function Installing({ program: { command }, system }: ProgramProps): ReactNode {
  const t = useText('engines');
  const line = commandOn(system, command);
  return (
    <>
      <p>{t(`install.${system}`, { command, site: HOME_PAGES[command] ?? '' })}</p>
      {line && <code className={styles.command}>{line}</code>}
    </>
  );
}

function PathForm({ program: { kind, givenPath } }: Pick<ProgramProps, 'program'>): ReactNode {
  const t = useText('engines');
  const common = useText('common');
  const save = useWrite((path: string) =>
    write('PUT /engines/{kind}', { path: { kind }, body: { path: path || null } }),
  );
  return (
    <Form
      status={save}
      submitLabel={t('save')}
      doneText={common('saved')}
      onSubmit={(field) => save.mutate(field('path').trim())}
    >
      <Field label={t('path')} hint={t('pathHint')}>
        <input
          name="path"
          defaultValue={givenPath ?? ''}
          maxLength={1000}
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
        />
      </Field>
    </Form>
  );
}
