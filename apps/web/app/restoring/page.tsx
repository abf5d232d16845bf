export { RestoringScreen as default } from '@scorebook/ui-operations';
