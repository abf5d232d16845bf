export { Sites, type SiteOrder } from './making/sites';
export { writeSiteFolder, type FolderReport } from './output/site-folder';
export { siteFeature } from './site.feature';
