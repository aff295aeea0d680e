// Requests that neither wait for ever nor press a busy host. An error is the cause, without the address.

import ky, { isHTTPError, isTimeoutError } from "ky";

/** A download fails once nothing has come for this long, however long it takes in all. */
const STALL_MS = 15_000;
const STALLED = `nothing came for ${STALL_MS / 1000} s`;
/** A busy host is asked again after so long, or later if it names a time. */
const BACK_OFF_MS = [500, 2000];
/** A download fails rather than wait longer for that time. */
const LONGEST_REST_MS = 5000;

/** The origins that have asked to be left alone. @type {Map<string, { status: number, until: number }>} */
const resting = new Map();

/** @type {import("ky").BeforeErrorHook} */
function noteRest(error) {
  const { status, headers } = error.response;
  const asked = headers.get("retry-after") ?? "";
  const until = /^\d+$/.test(asked) ? Date.now() + 1000 * Number(asked) : Date.parse(asked);
  const { origin } = new URL(error.request.url);
  if (until > (resting.get(origin)?.until ?? 0)) resting.set(origin, { status, until });
  return error;
}

/** @type {import("ky").BeforeRequestHook} */
async function awaitRest(request) {
  const rest = resting.get(new URL(request.url).origin);
  if (!rest) return;
  const left = rest.until - Date.now();
  if (left > LONGEST_REST_MS) {
    throw new Error(`the server answered ${rest.status}, and is left alone for ${Math.ceil(left / 1000)} s`);
  }
  if (left > 0) await new Promise((done) => setTimeout(done, left));
}

const client = ky.create({
  timeout: STALL_MS,
  throwHttpErrors: (status) => status === 429 || status === 503,
  retry: { limit: BACK_OFF_MS.length, delay: (nth) => BACK_OFF_MS[nth - 1], shouldRetry: ({ error }) => isHTTPError(error) },
  hooks: { beforeRequest: [awaitRest], beforeError: [noteRest] },
});

/**
 * The answer, with its body still to be read.
 * @type {(url: URL, headers?: Record<string, string>) => Promise<Response>}
 */
export async function request(url, headers) {
  try {
    return await client(url, { headers });
  } catch (error) {
    if (isHTTPError(error)) return error.response;
    throw isTimeoutError(error) ? new Error(STALLED) : error;
  }
}

/** @type {(response: Response) => Promise<Uint8Array>} */
export async function body(response) {
  const reader = response.body?.getReader();
  const chunks = [];
  while (reader) {
    let isStalled = false;
    const timer = setTimeout(() => {
      isStalled = true;
      reader.cancel();
    }, STALL_MS);
    const { done, value } = await reader.read().finally(() => clearTimeout(timer));
    if (isStalled) throw new Error(STALLED);
    if (done) break;
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
