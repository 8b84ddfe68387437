// The stream kernel. It knows no modes: the host fills its tables, and converts the lines that it hands over.
export { configureDecoder, decode, stoppedAt } from "./decode";
export { encode } from "./encode";
export { countLines, unitEnd, unitStart } from "./lines";
export { select } from "./select";
export { configureSieve, sift } from "./sift";
export { firstInvalid } from "./validate";
