// Runs the WebAssembly kernel over a block of whole lines.
import { KERNEL_BASE64 } from "./binary.generated.ts";
import * as layout from "./layout.ts";
import type { DecodePlan, EncodePlan } from "./plan.ts";
import { fillDecodeTables, fillEncodeTables, fillSignTables } from "./tables.ts";

const { DATA, PADDING } = layout;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly stoppedAt: WebAssembly.Global;
  configureDecoder(plusRule: number, strayAction: number, invalidAction: number, loggedBytes: boolean): void;
  decode(start: number, end: number, output: number, separator: number): number;
  select(start: number, end: number, output: number): number;
  configureSieve(keepsOthers: boolean): void;
  sift(start: number, end: number, output: number): number;
  encode(start: number, end: number, output: number): number;
  firstInvalid(start: number, end: number): number;
  unitStart(start: number, position: number, separator: number): number;
  unitEnd(position: number, end: number, separator: number): number;
  countLines(start: number, end: number): number;
}

const LF = 0x0a;
const SPACE = 0x20;
const WASM_PAGE = 0x10000;
/** An escape is three bytes for one. Decoding never grows, but may write one line twice. */
const MAX_GROWTH = 3;

const unused = (): number => 0;

let compiled: WebAssembly.Module | undefined;

export class Kernel {
  readonly #exports: Exports;
  readonly #routine: "encode" | "decode" | "select" | "sift";
  #memory: Uint8Array;
  #end = DATA;
  /** The start of the next line that is not UTF-8, or the end. Stale once it has been passed. */
  #validEnd = 0;

  /** Undefined where WebAssembly or its vector instructions are missing, or forbidden. */
  static create(plan: EncodePlan | DecodePlan): Kernel | undefined {
    try {
      compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (char) => char.charCodeAt(0)));
      const { codePointAction = unused, legacyCharacter = unused } = "spellings" in plan ? {} : plan;
      const { exports } = new WebAssembly.Instance(compiled, {
        decode: { codePointAction, legacyCharacter },
      });
      return new Kernel(exports as unknown as Exports, plan);
    } catch {
      return undefined;
    }
  }

  private constructor(exports: Exports, plan: EncodePlan | DecodePlan) {
    this.#exports = exports;
    this.#routine =
      "spellings" in plan ? "encode" : plan.sieve ? "sift" : plan.selectedName ? "select" : "decode";
    exports.memory.grow(Math.ceil(DATA / WASM_PAGE));
    this.#memory = new Uint8Array(exports.memory.buffer);
    const view = new DataView(exports.memory.buffer);
    for (let byte = 0; byte < 256; byte++) view.setUint8(layout.BYTE_VALUES + byte, byte);
    if ("spellings" in plan) {
      fillEncodeTables(view, plan);
    } else {
      fillDecodeTables(view, plan);
      exports.configureDecoder(plan.plusRule, plan.strayAction, plan.invalidAction, plan.readsLoggedBytes);
      fillSignTables(view, plan.sieve?.signs ?? []);
      exports.configureSieve(plan.sieve?.keepsOthers ?? false);
    }
  }

  /** Takes the block that `run` works on, and counts its line feeds. */
  load(block: Uint8Array): number {
    const { memory } = this.#exports;
    const missing = DATA + block.length * (1 + MAX_GROWTH) + 2 * PADDING - this.#memory.length;
    if (missing > 0) {
      memory.grow(Math.ceil(missing / WASM_PAGE));
      this.#memory = new Uint8Array(memory.buffer);
    }
    this.#end = DATA + block.length;
    this.#validEnd = 0;
    this.#memory.set(block, DATA);
    this.#memory.fill(0, this.#end, this.#end + PADDING);
    return this.#exports.countLines(DATA, this.#end);
  }

  /**
   * Converts from `offset` up to the first line, or with `byWord` the first word, that it cannot settle. That one
   * ends after its line feed or space. A line that is not UTF-8 is never split. The output is valid until the next call.
   */
  run(offset: number, byWord: boolean = false): [output: Uint8Array, stoppedAt: number, resumeAt: number] {
    const exports = this.#exports;
    const start = DATA + offset;
    if (start > this.#validEnd) {
      // Validation looks three bytes back, where a bad line may have ended.
      this.#memory.fill(0, start - 3, start);
      const invalid = exports.firstInvalid(start, this.#end);
      this.#validEnd = invalid < 0 ? this.#end : exports.unitStart(start, invalid, LF);
    }
    const output = this.#end + PADDING;
    const separator = byWord ? SPACE : LF;
    const outputEnd = exports[this.#routine](start, this.#validEnd, output, separator);
    const stoppedAt = this.#routine === "encode" ? this.#validEnd : Number(exports.stoppedAt.value);
    const resumeAt = exports.unitEnd(stoppedAt, this.#end, stoppedAt < this.#validEnd ? separator : LF);
    return [this.#memory.subarray(output, outputEnd), stoppedAt - DATA, resumeAt - DATA];
  }
}
