export { encodingChoice, type EncodingChoice } from './encoding-choice';
export { readGameFile, type GameFileStep } from './game-file';
export { checkEncoding, decodeText, Decoder, EncodingSample, type DecodedText } from './text';
