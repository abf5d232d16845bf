export const UNREADABLE = 'unreadable-file';

const WHY_UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check the path.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'The file may not be read. Check its permissions.',
};

export function isFileError(error: unknown): error is NodeJS.ErrnoException {
  return typeof error === 'object' && error !== null && 'syscall' in error && 'code' in error;
}

export function whyUnreadable({ code = '' }: NodeJS.ErrnoException): string {
  return WHY_UNREADABLE[code] ?? `The file cannot be read (${code}).`;
}
