// The WebAssembly is part of the code, so that no bundler has to find a file, and no import waits.

import { gunzipSync } from "fflate";
import { initSync } from "./core/morris.js";
import packed from "./core/morris_bg.wasm.gz";

initSync({ module: gunzipSync(packed) });

export * from "./api.js";
