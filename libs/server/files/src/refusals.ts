import { refuser, type Refuse } from '@scorebook/games-core';

const REFUSALS = {
  'unknown-encoding': ['rule', '"{encoding}" is not a known encoding. Choose one such as {examples}.'],
  'not-text': ['rule', 'This is not a text file. Save or export it as text.'],
} as const;

const REFUSALS_HU = {
  'unknown-encoding': 'Nincs „{encoding}” nevű karakterkódolás. Válassz például ezek közül: {examples}.',
  'not-text': 'Ez nem szövegfájl. Mentsd vagy exportáld szövegként.',
};

export const refuse: Refuse<keyof typeof REFUSALS> = /* @__PURE__ */ refuser(REFUSALS, REFUSALS_HU);
