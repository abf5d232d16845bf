import type { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './languages';
import type { Message, MessageLoader, MessageMaker, MessageParams } from './message';

type PlainParams = Record<string, string | number>;

/** A message as the API and the command line give it. */
export type Worded<Said extends Message> = Omit<Said, keyof Message> & {
  readonly code: Said['code'];
  readonly params: PlainParams;
  readonly message: string;
};

/** Words messages in one language. */
export class Wording {
  private readonly compiled = new Map<string, IntlMessageFormat>();

  private constructor(
    readonly language: Language,
    private readonly texts: ReadonlyMap<string, string>,
    private readonly Format: typeof IntlMessageFormat,
    private readonly english?: Wording,
  ) {}

  static async load(language: Language, loaders: readonly MessageLoader[]): Promise<Wording> {
    // Imported here, so that the rules, which only make messages, start without the parser.
    const { IntlMessageFormat: Format } = await import('intl-messageformat');
    const files = await Promise.all([...new Set(loaders)].map((load) => load(language)));
    const texts = files
      .flatMap((file) => Object.entries(file.default))
      .flatMap(([name, byCode]) => Object.entries(byCode).map(([code, text]) => [`${name}.${code}`, text] as const));
    const english = language === 'en' ? undefined : await Wording.load('en', loaders);
    return new Wording(language, new Map(texts), Format, english);
  }

  format({ catalogue, code, params, shownAs }: Message): string {
    if (shownAs) return this.format(shownAs);
    return String(this.compile(`${catalogue}.${code}`).format(this.plain(params)));
  }

  /** For words without parameters, such as the headings of a table. */
  formatEach<Code>(make: MessageMaker<Code>, codes: readonly NoInfer<Code>[]): string[] {
    return codes.map((code) => this.format(make(code)));
  }

  /** Adds the sentence as `message`. Parameters are the same in every language, so one that is a sentence is in English. */
  word<Said extends Message>(said: Said): Worded<Said> {
    const { catalogue: _catalogue, shownAs: _shownAs, code, params, ...rest } = said;
    return { ...rest, code, params: (this.english ?? this).plain(params), message: this.format(said) };
  }

  private plain(params: MessageParams): PlainParams {
    const plain: PlainParams = {};
    for (const [name, value] of Object.entries(params))
      plain[name] = typeof value === 'object' ? this.format(value) : value;
    return plain;
  }

  private compile(key: string): IntlMessageFormat {
    let compiled = this.compiled.get(key);
    if (!compiled) {
      const text = this.texts.get(key);
      if (text === undefined) throw new Error(`No catalogue in "${this.language}" has the message ${key}.`);
      compiled = new this.Format(text, this.language, undefined, { ignoreTag: true });
      this.compiled.set(key, compiled);
    }
    return compiled;
  }
}
