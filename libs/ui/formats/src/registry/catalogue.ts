import type { Catalogue } from '@scorebook/ui-text';

/** The text of every format. The registry loads on demand, since a live board has this file and no use for them. */
export const familiesCatalogue: Catalogue = async (language) => {
  const { FORMAT_UIS } = await import('./registry');
  const parts = await Promise.all(FORMAT_UIS.map(({ messages }) => messages(language)));
  return { default: Object.assign({}, ...parts.map((part) => part.default)) };
};
