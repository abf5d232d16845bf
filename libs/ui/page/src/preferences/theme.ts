export const THEME_KEY = 'scorebook.theme';

/** Runs before the first paint, so that a chosen theme does not flash the other one. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem('${THEME_KEY}')||'system'}catch{}`;
