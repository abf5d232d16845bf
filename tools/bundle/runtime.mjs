import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isSupportedNode, SUPPORTED_NODE } from '../node-version.mjs';
import { describeExecutable, foreignLibraries, sliceFor } from './executable.mjs';
import { BundleFault } from './fault.mjs';

const REMEDY = 'Unpack a download from nodejs.org for the target system, and name its folder with --runtime.';
/** From the program's folder: as nodejs.org has it for Windows and for the others, and as Linux's packages do. */
const LICENCE_PLACES = ['LICENSE', '../LICENSE', '../share/doc/node/LICENSE', '../share/doc/nodejs/LICENSE'];

const isFile = (path) => existsSync(path) && statSync(path).isFile();

function findProgram(given) {
  const program = [given, ...['node.exe', 'bin/node', 'node'].map((name) => join(given, name))].find(isFile);
  if (!program) throw new BundleFault(`There is no Node at ${given}. ${REMEDY}`);
  return realpathSync(program);
}

/** Node carries its version in the name under which it reports itself. */
function versionIn(bytes) {
  for (const mark of ['node.js/v', 'nodejs.org/download/release/v'])
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
      const [version] = /^\d+\.\d+\.\d+/.exec(bytes.toString('latin1', at + mark.length, at + mark.length + 16)) ?? [];
      if (version) return version;
    }
  return null;
}

/** conda leaves a package's licence in its cache, and notes where. */
function condaLicences(folder) {
  const notes = join(folder, 'conda-meta');
  return (existsSync(notes) ? readdirSync(notes) : [])
    .filter((name) => name.startsWith('nodejs-'))
    .map((name) => JSON.parse(readFileSync(join(notes, name), 'utf8')).extracted_package_dir ?? '')
    .map((unpacked) => join(unpacked, 'info/licenses/LICENSE'));
}

function readLicence(program, given) {
  const folder = dirname(program);
  const places = given ? [given] : [...LICENCE_PLACES.map((place) => join(folder, place)), ...condaLicences(folder)];
  const texts = places.filter(isFile).map((path) => readFileSync(path, 'utf8'));
  const text = texts.find((each) => each.includes('Node.js is licensed for use'));
  if (text) return text;
  throw new BundleFault(
    `Node's licence has to go along, and ${given ? `${given} is not it` : `it does not lie with ${program}`}. Name Node's LICENSE file with --runtime-licence.`,
  );
}

/** Goes by the program's own bytes, since one for another system cannot be asked. */
export function checkRuntime(given, { licence, platform, arch }) {
  const program = findProgram(given);
  const refuse = (reason) => new BundleFault(`${program} ${reason}. ${REMEDY}`);
  const bytes = sliceFor(readFileSync(program), arch ?? process.arch);
  const found = describeExecutable(bytes);
  if (!found) throw refuse('is not a whole program for Windows, macOS or Linux');
  if (!found.arch) throw refuse('is for neither x64 nor arm64');
  const [target, wanted] = [`${found.platform}-${found.arch}`, `${platform ?? found.platform}-${arch ?? found.arch}`];
  if (target !== wanted) throw refuse(`is for ${target}, and not for ${wanted}`);
  const lacking = foreignLibraries(found);
  if (lacking.length > 0) throw refuse(`needs libraries that another computer may lack (${lacking.join(', ')})`);
  const version = versionIn(bytes);
  if (!version) throw refuse('is not Node');
  if (!isSupportedNode(version)) throw refuse(`is Node ${version}, and Scorebook needs ${SUPPORTED_NODE}`);
  return { platform: found.platform, arch: found.arch, version, bytes, licence: readLicence(program, licence) };
}
