export { useNotices } from './badge/use-notices';
export { MailServerScreen } from './mail/mail-server-screen';
export { noticesCatalogue } from './messages';
export { NoticesScreen } from './notices-screen';
