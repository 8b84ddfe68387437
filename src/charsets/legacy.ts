// Everything that needs the charset tables or the guesser's model: the `Tables` of catalog.ts.
export { candidateCharsets } from "./guess/candidates.ts";
export { charsetChooser, couldBeIn } from "./guess/chooser.ts";
export { charsetLabels } from "./guess/clues.ts";
export { cutOffCharset } from "./guess/evidence.ts";
export { candidatesFor, guessCharset } from "./guess/ranking.ts";
export { fileDecoder, findCharset, userDefined } from "./tables.ts";
