export { AnalysisScreen as default } from '@scorebook/ui-analysis';
