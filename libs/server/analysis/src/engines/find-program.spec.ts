import { placesOf } from './find-program';

const windows = { platform: 'win32', env: { PATH: 'C:\\Tools;"D:\\Játékok"', 'ProgramFiles(x86)': 'C:\\Programs' } };

test('on Windows, GNU Backgammon is its console program, also in its installer’s folder', () => {
  expect(placesOf('gnubg', windows)).toEqual([
    'C:\\Tools\\gnubg-cli.exe',
    'D:\\Játékok\\gnubg-cli.exe',
    'C:\\Programs\\gnubg\\gnubg-cli.exe',
  ]);
});

test('on Windows, a name or a path gets its extension', () => {
  expect(placesOf('stockfish', windows)[0]).toBe('C:\\Tools\\stockfish.exe');
  expect(placesOf('E:\\sf\\stockfish', windows)).toEqual(['E:\\sf\\stockfish.exe']);
  expect(placesOf('E:\\sf\\Stockfish.EXE', windows)).toEqual(['E:\\sf\\Stockfish.EXE']);
});

test('elsewhere, the PATH comes before the usual folders', () => {
  expect(placesOf('gnubg', { platform: 'linux', env: { PATH: '/bin' } }).slice(0, 2)).toEqual([
    '/bin/gnubg',
    '/usr/games/gnubg',
  ]);
});
