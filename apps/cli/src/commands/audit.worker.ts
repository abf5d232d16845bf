export { readSection as default } from './audit-section';
