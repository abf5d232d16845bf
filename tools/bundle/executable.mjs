// Reads which system a 64-bit program is for and which libraries it loads. No tool for all three formats is at hand everywhere.

const textAt = (bytes, at) => bytes.toString('latin1', at, bytes.indexOf(0, at));
const wordAt = (bytes, at) => Number(bytes.readBigUInt64LE(at));
const offsets = (first, count, size) => Array.from({ length: count }, (_, index) => first + index * size);

/** Turns an address in memory into a place in the file. Throws if the file is cut short. */
function locator(bytes, parts) {
  if (parts.some(({ offset, size }) => offset + size > bytes.length)) throw new RangeError('cut short');
  return (wanted) => {
    const part = parts.find(({ address, size }) => wanted >= address && wanted < address + size);
    if (!part) throw new RangeError('no such address');
    return wanted - part.address + part.offset;
  };
}

function readElf(bytes) {
  const [LOAD, DYNAMIC, NEEDED, STRINGS] = [1, 2, 1, 5];
  const arch = { 0x3e: 'x64', 0xb7: 'arm64' }[bytes.readUInt16LE(18)];
  if (!arch) return { platform: 'linux' };
  const segments = offsets(wordAt(bytes, 32), bytes.readUInt16LE(56), bytes.readUInt16LE(54)).map((at) => ({
    type: bytes.readUInt32LE(at),
    offset: wordAt(bytes, at + 8),
    address: wordAt(bytes, at + 16),
    size: wordAt(bytes, at + 32),
  }));
  const loaded = segments.filter(({ type }) => type === LOAD);
  const locate = locator(bytes, loaded);
  const { offset = 0, size = 0 } = segments.find(({ type }) => type === DYNAMIC) ?? {};
  const entries = offsets(offset, size / 16, 16);
  const valuesOf = (tag) => entries.filter((at) => wordAt(bytes, at) === tag).map((at) => wordAt(bytes, at + 8));
  const libraries = valuesOf(NEEDED).map((name) => textAt(bytes, locate(valuesOf(STRINGS)[0]) + name));
  return { platform: 'linux', arch, libraries };
}

function readPe(bytes) {
  const header = bytes.readUInt32LE(0x3c);
  const arch = { 0x8664: 'x64', 0xaa64: 'arm64' }[bytes.readUInt16LE(header + 4)];
  if (!arch) return { platform: 'win32' };
  const optional = header + 24;
  const sections = offsets(optional + bytes.readUInt16LE(header + 20), bytes.readUInt16LE(header + 6), 40).map(
    (at) => ({
      address: bytes.readUInt32LE(at + 12),
      size: bytes.readUInt32LE(at + 16),
      offset: bytes.readUInt32LE(at + 20),
    }),
  );
  const locate = locator(bytes, sections);
  const libraries = [];
  for (let at = locate(bytes.readUInt32LE(optional + 120)); bytes.readUInt32LE(at + 12) !== 0; at += 20)
    libraries.push(textAt(bytes, locate(bytes.readUInt32LE(at + 12))));
  return { platform: 'win32', arch, libraries };
}

function readMachO(bytes) {
  const [SEGMENT, LOAD_LIBRARY] = [0x19, 0x0c];
  const arch = { 0x1000007: 'x64', 0x100000c: 'arm64' }[bytes.readUInt32LE(4)];
  const libraries = [];
  for (let [at, left] = [32, bytes.readUInt32LE(16)]; left > 0; at += bytes.readUInt32LE(at + 4), left--) {
    const command = bytes.readUInt32LE(at);
    if (command === LOAD_LIBRARY) libraries.push(textAt(bytes, at + bytes.readUInt32LE(at + 8)));
    if (command === SEGMENT && wordAt(bytes, at + 40) + wordAt(bytes, at + 48) > bytes.length)
      throw new RangeError('cut short');
  }
  return { platform: 'darwin', arch, libraries };
}

/** macOS's installer holds a program for each processor in one file. Gives the one for `arch`, or else the whole. */
export function sliceFor(bytes, arch) {
  if (bytes.toString('hex', 0, 4) !== 'cafebabe' || bytes.length < 4096) return bytes;
  const slices = offsets(8, Math.min(bytes.readUInt32BE(4), 8), 20).map((at) =>
    bytes.subarray(bytes.readUInt32BE(at + 8)).subarray(0, bytes.readUInt32BE(at + 12)),
  );
  return slices.find((slice) => describeExecutable(slice)?.arch === arch) ?? bytes;
}

const READERS = [
  ['7f454c46', readElf],
  ['4d5a', readPe],
  ['cffaedfe', readMachO],
];

/** Gives `{platform, arch, libraries}` by Node's names, with no `arch` for other processors. Null for any other file. */
export function describeExecutable(bytes) {
  const [, read] = READERS.find(([magic]) => bytes.toString('hex', 0, 4).startsWith(magic)) ?? [];
  try {
    return read?.(bytes) ?? null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

const SYSTEM_LIBRARIES = {
  linux: /^(lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|atomic)\.so\.\d+|ld-linux[\w.-]+)$/,
  darwin: /^\/(usr\/lib|System\/Library)\//,
  win32:
    /^((kernel|advapi|user|shell|ole|oleaut|crypt|secur|ws2_|gdi)32|ntdll|dbghelp|iphlpapi|userenv|winmm|psapi|bcrypt(primitives)?|powrprof|version|api-ms-win-[\w-]+|node)\.(dll|exe)$/i,
};

/** Those that a computer with nothing installed lacks. */
export function foreignLibraries({ platform, libraries }) {
  return libraries.filter((name) => !SYSTEM_LIBRARIES[platform].test(name));
}
