import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import type { Row } from './benchmark';

export const TABLE_HEAD = ['| Work | Scorebook | Peer | Ratio | Target | Result |', '|---|---|---|---|---|---|'];

export function hardware(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
  return `${processor}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${arch()}, Node ${process.versions.node}.`;
}

function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function isMissed({ ours, peer, target }: Row): boolean {
  if (!target) return false;
  const judged = target.of === 'figure' ? ours.value : ours.value / (peer?.value ?? NaN);
  return !('atLeast' in target ? judged >= target.atLeast : judged <= target.atMost);
}

function describeTarget({ ours, target }: Row): string {
  if (!target) return 'none';
  const bound = 'atLeast' in target ? `at least ${rounded(target.atLeast)}` : `at most ${rounded(target.atMost)}`;
  return target.of === 'ratio' ? `ratio ${bound}` : `${bound} ${ours.unit}`;
}

export function tableLine(row: Row): string {
  const { work, ours, peer, target } = row;
  const cells = [
    work,
    `${rounded(ours.value)} ${ours.unit}`,
    peer ? `${peer.name}: ${rounded(peer.value)} ${ours.unit}` : '',
    peer ? rounded(ours.value / peer.value) : '',
    describeTarget(row),
    isMissed(row) ? '**MISSED**' : target ? 'met' : '',
  ];
  return `| ${cells.join(' | ')} |`;
}

export function failureLine(name: string): string {
  return `| ${name} | | | | | **NOT RUN** |`;
}
