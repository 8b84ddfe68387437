import fc from "fast-check";

const { SEED = 3986, CI, RUNS = CI ? 1000 : 100 } = process.env;

fc.configureGlobal({ seed: Number(SEED), numRuns: Number(RUNS) });
