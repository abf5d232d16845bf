export type FaultCode =
  | 'list-empty'
  | 'list-layout-unknown'
  | 'list-cut-off'
  | 'list-bad-value'
  | 'list-line-too-long'
  | 'list-duplicate-id'
  | 'list-speed-needed'
  | 'list-other-speed'
  | 'list-other-month'
  | 'list-too-many'
  | 'list-too-large'
  | 'zip-cut-off'
  | 'zip-damaged'
  | 'zip-not-one-file'
  | 'zip-unsupported';

export type FaultParams = Readonly<Record<string, string | number>>;

export const MOST = { players: 5_000_000, megabytes: 2000 };

/** What is wrong with a file. It crosses from the reading thread as a code, and becomes a refusal there. */
export class ListFault extends Error {
  constructor(
    readonly code: FaultCode,
    readonly params: FaultParams = {},
  ) {
    super(code);
  }
}
