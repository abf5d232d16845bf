// Jest stays in CommonJS mode, so only the dependency files that use ES module syntax are converted.
const swc = require('@swc/jest').createTransformer();

const moduleSyntax = /^\s*(import|export)[\s{*]|[;}]export\s*\{|\bimport\(|\bimport\.meta\b/m;

module.exports = {
  ...swc,
  process: (source, file, options) =>
    file.includes('node_modules') && !moduleSyntax.test(source) ? { code: source } : swc.process(source, file, options),
};
