import { Button, Card, Facts, Field, FileDrop, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { useText } from '../messages';
import { CheckProgress } from './check-progress';
import { checkSaved, receiptIn } from './checks';
import { Findings } from './findings';
import { Outcome } from './outcome';
import { WithWording } from './with-wording';

interface Chosen {
  readonly record?: File;
  readonly receipt?: { readonly name: string; readonly text: string };
}

interface RecordCheckProps {
  /** Whose signature a record must bear. */
  clubKey?: string;
  /** With no club behind it, so the reader may give the key. */
  alone?: boolean;
}

export function RecordCheck({ clubKey, alone }: RecordCheckProps): ReactNode {
  const t = useText('verify');
  const [typedKey, setTypedKey] = useState('');
  const [chosen, setChosen] = useState<Chosen>({});
  const [typed, setTyped] = useState('');
  const [percent, setPercent] = useState(0);
  const running = useRef<AbortController>(null);
  const check = useMutation({
    mutationFn: ({ record, receipt }: Chosen & { record: File }) => {
      // A large archive takes minutes, so a check that nobody waits for any more must end.
      running.current?.abort();
      const { signal } = (running.current = new AbortController());
      setPercent(0);
      return checkSaved(record, receipt?.text ?? typed, clubKey ?? typedKey, (done) => {
        signal.throwIfAborted();
        setPercent(done);
      });
    },
    networkMode: 'always',
  });
  useEffect(() => () => running.current?.abort(), []);
  const { record, receipt } = chosen;
  const refusal = check.data?.ok === false ? check.data.refusal : null;
  const verdict = check.data?.ok ? check.data.value : null;

  async function add(files: readonly File[]): Promise<void> {
    let next = chosen;
    for (const file of files) {
      const text = await receiptIn(file);
      next = text === null ? { ...next, record: file } : { ...next, receipt: { name: file.name, text } };
    }
    setChosen(next);
    if (next.record) check.mutate({ ...next, record: next.record });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (record) check.mutate({ record, receipt });
  }

  function clear(): void {
    setChosen({});
    setTyped('');
    running.current?.abort();
    check.reset();
  }

  const names = [
    [t('page.chosenRecord'), record?.name],
    [t('page.chosenReceipt'), receipt?.name],
  ] as const;
  return (
    <Stack>
      <Card title={t('page.record')}>
        <form onSubmit={submit}>
          <Stack>
            <FileDrop label={t('page.choose')} hint={t('page.chooseHint')} multiple onFiles={add} />
            {(record || receipt) && <Facts items={names.filter(([, name]) => name)} />}
            {receipt && !record && <Notice>{t('page.needsRecord')}</Notice>}
            {record && !receipt && (
              <Field label={t('page.fingerprint')} hint={t('page.fingerprintHint')}>
                <input
                  value={typed}
                  onChange={({ target }) => setTyped(target.value)}
                  autoCapitalize="characters"
                  autoComplete="off"
                  spellCheck={false}
                />
              </Field>
            )}
            {record && alone && (
              <Field label={t('alone.key')} hint={t('alone.keyHint')}>
                <input
                  value={typedKey}
                  onChange={({ target }) => setTypedKey(target.value)}
                  autoCapitalize="none"
                  autoComplete="off"
                  spellCheck={false}
                />
              </Field>
            )}
            {(record || receipt) && (
              <Row>
                {record && <Button type="submit">{t('page.check')}</Button>}
                <Button variant="quiet" onClick={clear}>
                  {t('page.clear')}
                </Button>
              </Row>
            )}
            {check.isPending && <CheckProgress percent={percent} />}
            {check.error instanceof DOMException ? (
              <Notice tone="danger">{t('page.unreadable')}</Notice>
            ) : (
              <ErrorNotice error={check.error} />
            )}
            {refusal && (
              <WithWording>{(wording) => <Notice tone="danger">{wording.format(refusal)}</Notice>}</WithWording>
            )}
            {verdict && <Findings verdict={verdict} alone={alone} />}
          </Stack>
        </form>
      </Card>
      {verdict?.ok && <Outcome verdict={verdict} />}
    </Stack>
  );
}
