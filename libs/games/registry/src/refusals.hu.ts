export const FILE_REFUSALS_HU = {
  'empty-file': 'A fájl üres. Válassz játszmafájlt e formátumok egyikében: {formats}.',
  'binary-file': 'Ez nem szövegfájl. Exportáld a játszmákat szövegként, e formátumok egyikében: {formats}.',
  'archive-file':
    'Ez zip vagy más tömörített fájl. Csomagold ki, vagy exportáld a játszmákat szövegként, e formátumok egyikében: {formats}.',
  'unrecognised-file':
    'A szöveg e formátumok egyikében sem játszmaleírás: {formats}. Exportáld a játszmákat valamelyikbe.',
  'no-games-in-file':
    'A fájl úgy kezdődik, mint egy {format}-fájl, de nincs benne játszma. Exportáld újra, e formátumok egyikében: {formats}.',
};
