export { HallAddress } from './desk/address-card';
export { AskScreen } from './desk/ask-screen';
export { CardsScreen } from './desk/cards-screen';
export { DeskScreen, Waiting } from './desk/desk-screen';
export { QrCode } from './desk/qr-code';
export { hallCatalogue, type HallMessages } from './messages';
export { setAbsence, useOwnTables } from './phone/api';
export { MyTableScreen } from './phone/my-table-screen';
export { Now } from './phone/now';
