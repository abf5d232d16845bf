import { LANGUAGES, Wording, type Language, type MessageLoader } from '@scorebook/messages';

/** The features' messages in every language. It can be injected. */
export class Wordings {
  private constructor(private readonly all: readonly Wording[]) {}

  static async load(loaders: readonly MessageLoader[]): Promise<Wordings> {
    return new Wordings(await Promise.all(LANGUAGES.map((language) => Wording.load(language, loaders))));
  }

  in(language: Language): Wording {
    const wording = this.all.find((each) => each.language === language);
    if (!wording) throw new Error(`There are no messages in "${language}".`);
    return wording;
  }
}
