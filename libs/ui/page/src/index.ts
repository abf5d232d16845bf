export { ConfirmButton } from './forms/confirm-button';
export { ErrorNotice, useErrorText } from './forms/error-notice';
export { Form, FormDialog, type FormProps } from './forms/form';
export { CrashScreen } from './frame/crash-screen';
export { Loaded } from './frame/loaded';
export { NotFoundScreen } from './frame/not-found-screen';
export { Details, DocumentTitle, Page } from './frame/page';
export { WithId } from './frame/with-id';
export { pageCatalogue } from './messages';
export { LanguageSwitch } from './preferences/language-switch';
export { THEME_SCRIPT } from './preferences/theme';
export { ThemeSwitch } from './preferences/theme-switch';
export type { Heading } from './print/page-frame';
export { Pages } from './print/pages';
export { block, table, type Part, type PrintColumn } from './print/parts';
export { PrintDesk } from './print/print-desk';
export {
  analysisUrl,
  congressUrl,
  CONSOLE_PATH,
  matchAuditUrl,
  matchUrl,
  playerUrl,
  printUrl,
  replayUrl,
  routes,
  rulesUrl,
  SHEETS,
  sheetUrl,
  standingsUrl,
  tournamentUrl,
  type SheetName,
} from './routes/routes';
export { withQuery, type Query } from './routes/query-string';
