import { workFolderRoot } from './work-folder';

test.each([
  ['win32', 'C:\\Users\\Bálint\\Temp', 'C:\\ProgramData'],
  ['win32', 'C:\\Users\\Anna Smith\\Temp', 'C:\\Users\\Anna Smith\\Temp'],
  ['linux', '/home/bálint/tmp', '/home/bálint/tmp'],
])('on %s with the temporary folder %s, an engine works in %s', (platform, temporary, expected) => {
  expect(workFolderRoot(temporary, { platform, env: { ProgramData: 'C:\\ProgramData' } })).toBe(expected);
});
