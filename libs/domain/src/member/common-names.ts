function namesIn(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Common given names, as name keys. They tell which end of a name is the family name. */
export const HUNGARIAN_GIVEN_NAMES = /* @__PURE__ */ namesIn(`
  abel abigel adam adel adrian adrienn agnes agoston akos alex alexandra aliz almos ambrus anasztazia andor andras andrea
  anett aniko anita anna antal aron arpad attila balazs balint barbara barna barnabas beata bela bence bendeguz benedek
  benett benjamin bernadett bertalan bianka blanka boglarka borbala boroka botond brigitta csaba csanad csenge csilla
  csongor daniel david denes diana dominik domonkos donat dora dorina dorka dorottya edina edit emese emilia emma endre
  eniko erik erika erno erzsebet eszter eva fanni ferenc flora fruzsina gabor gabriella gellert gergely gergo geza greta
  gyorgy gyozo gyula hajnalka hanga hanna hunor ildiko ilona imre istvan izabella janka janos jazmin jeno jozsef judit
  julia julianna kalman kamilla karoly kata katalin kincso kinga kitti klara kolos koppany kornel kristof krisztian
  krisztina lajos lara laszlo laura lena levente lili liliana lilla liza lorant lorinc luca maja marcell maria mark marta
  martin marton mate matyas melinda mihaly miklos milan mira monika nandor natalia nikolett nimrod noel noemi nora
  norbert oliver orsolya ors pal panna patrik peter petra piroska rebeka regina reka renata richard rita robert roland
  samuel sandor sara sarolta soma szabolcs szilard szilvia szofia szonja tamara tamas tibor timea tunde vanda vencel
  veronika viktor viktoria vilmos vince virag vivien zalan zente zeteny zita zoe zoltan zselyke zsigmond zsofi zsofia
  zsolt zsombor zsuzsa zsuzsanna`);

export const OTHER_GIVEN_NAMES = /* @__PURE__ */ namesIn(`
  aaron alexander alice amelia amy andreas andrew anne anthony arthur ava ben charles charlie charlotte chloe chris
  christian christopher clara edward elena elias elizabeth ella emil emily eric ethan felix finn florian frank freya
  george grace hannah hans harry helen henry isabella isla ivan jack jacob jakob james jan jane jessica joe johann john
  jonas jose joseph joshua juan jurgen karl kate katie klaus lars lea leo leon liam lily lisa louis lucas lucy luis lukas
  luke marie mary matthew max maximilian mia michael moritz nicholas nina noah olga olivia oscar paul pierre rachel
  ruby sam sarah sebastian simon sofia sophia sophie soren stefan stephen susan thomas tim tobias tom william wolfgang`);

/** Common family names that are nobody's given name. */
export const HUNGARIAN_FAMILY_NAMES = /* @__PURE__ */ namesIn(`
  bakos balla balog balogh barta berki biro bodnar bogdan bognar boros budai deak dudas fabian farkas fazekas feher
  fekete fodor fulop gal gulyas hajdu halasz hegedus horvath jakab juhasz katona kelemen kerekes kiraly kis kiss kocsis
  kovacs kozma lakatos lengyel lukacs magyar major meszaros molnar nagy nemes nemeth olah orban orosz orsos papp pasztor
  pataki pinter racz sipos somogyi soos szabo szalai szekely szilagyi szoke szucs takacs torok toth varadi varga vass
  veres vincze voros`);
