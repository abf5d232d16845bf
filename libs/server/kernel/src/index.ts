export { ClubConfig, type Address, type BackupPlan } from './config/config';
export { kafkaSettingsOf } from './config/kafka-settings';
export type { BackgroundJob, Feature } from './features/feature';
export { Features } from './features/features';
export { eraseFrom, personalTable, tableWithSubjects, type TableDeclaration } from './features/table';
export { upgradeInSteps, upgradeOnce, type Upgrade } from './features/upgrades';
export { AcceptLanguage, languageOf } from './http/accept-language';
export { asAnswer } from './http/as-answer';
export { jsonIn, readBodies, validationPipe } from './http/bodies';
export { MOST_DOWNLOADS, queueDownloads } from './http/download-queue';
export { ProblemFilter, problemFor, sendProblem } from './http/problems';
export {
  commandContext,
  Context,
  CurrentCaller,
  PathId,
  Route,
  textFile,
  type Access,
  type Caller,
  type SignIn,
} from './http/route';
export { TrustedProxies } from './http/trusted-proxies';
export { COMMON_HEADERS, serveWebApp, setCommonHeaders } from './http/web-app';
export { kernelFeature } from './kernel.feature';
export { KernelModule } from './kernel.module';
export { headingsIn, roundHeading, wordIn } from './language/csv-words';
export { sentenceIn, wordedIn, type Language } from './language/language';
export { describeError } from './logging/describe-error';
export { startLog, writeLog } from './logging/log';
export { DEAD_END_CAUSES_HU } from './refusals/refusals.hu';
export { accepted, DEAD_END_CAUSES, refusal } from './refusals/refusals';
export { logDamaged, serviceRefusal } from './refusals/service-refusals';
export { digestOf, randomSeed, randomToken, sameSecret } from './secrets/secrets';
export { NOTHING_YET } from './streams/state-cache';
export { fold, Streams } from './streams/streams';
export { TransitionReader, type Transition } from './streams/transition-reader';
export { announcementKey, Texts } from './texts/texts';
export { DAY_MS, latestDay, today } from './time/calendar';
export { OUTAGE_MS, steadyClock } from './time/steady-clock';
export { insertInto, UnitOfWork } from './unit-of-work/unit-of-work';
export { LostRace, UnitsOfWork, type CommandContext } from './unit-of-work/units-of-work';
export { pageFrom, POSITION_CURSOR, readCursor, Views } from './views/views';
