import type { BrowserContext, Page, Route } from "playwright-core";
import { cut, isObject, parseJson, type JsonObject } from "../basics/json.js";
import { deferred, settlesWithin } from "../basics/time.js";
import { policyFor } from "./csp.js";
import { VIEWPORT, hostNotifications, hostResult, type Scene } from "./host.js";
import type { BlockedRequest, Rendering } from "./rendering.js";

// Two origins, so that the view has no hold on the host, of one site, so that it may use storage as under a real host.
const HOST = "https://host.checker.invalid/";
const VIEW = "https://view.checker.invalid/";

const HOST_PAGE = `<!doctype html><body style="margin:0"><script>
addEventListener("message", async ({ source, data }) => {
  if (source !== frames[0]) return;
  let json;
  try { json = JSON.stringify(data); } catch { return; }
  for (const message of await fromView(json)) source.postMessage({ jsonrpc: "2.0", ...message }, "*");
});
</script><iframe src="${VIEW}" sandbox="allow-scripts allow-same-origin allow-forms" style="border:0;display:block"
width="${VIEWPORT.width}" height="${VIEWPORT.height}"></iframe>`;

const WATCH_POLICY = `addEventListener("securitypolicyviolation", (event) => {
  if (event.isTrusted && window !== top) policyBlocked(event.effectiveDirective, event.blockedURI);
}, true);`;

/** How long a view gets to act on the last thing that happened. */
const SETTLE_MS = 700;
const MOST_KEPT = 200;
/** A view runs on without these. */
const DECORATION = new Set(["image", "font", "media", "stylesheet"]);

/** Plays the host for one view, and notes what it does. */
export class Play implements Rendering {
  readonly messages: JsonObject[] = [];
  readonly errors: string[] = [];
  readonly blocked: BlockedRequest[] = [];
  initialized = false;
  stranded = false;
  hung = false;

  readonly #scene: Scene;
  /** It has connected, or met something after which it may never do so. */
  readonly #decided = deferred();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Gives a screenshot, unless the view hangs. */
  async run(context: BrowserContext, timeoutMs: number): Promise<Buffer | undefined> {
    await context.route("**/*", (route) => this.#serve(route).catch(() => {}));
    const page = await context.newPage();
    await this.#listen(page);
    await page.goto(HOST, { waitUntil: "commit" });
    const loaded = page.waitForLoadState("load", { timeout: 0 });
    await settlesWithin(/<script\b/i.test(this.#scene.html) ? this.#decided.promise : loaded, timeoutMs);
    await settlesWithin(loaded, timeoutMs);
    await page.waitForTimeout(SETTLE_MS);
    const image = await page.screenshot({ timeout: timeoutMs }).catch(() => undefined);
    this.hung = !image;
    return image;
  }

  async #listen(page: Page): Promise<void> {
    page.on("pageerror", ({ name, message }) => {
      // After that, an error may be no more than the lack of what it asked for.
      if (!this.stranded) keep(this.errors, cut([name, message].filter(Boolean).join(": "), 300));
      this.#decided.resolve();
    });
    page.on("websocket", () => this.#strand());
    await page.exposeBinding("fromView", ({ frame }, json: unknown) =>
      frame === page.mainFrame() ? this.#answer(parseJson(String(json))) : [],
    );
    await page.exposeFunction("policyBlocked", (directive: unknown, url: unknown) => {
      // Hosts differ on eval, data: and blob:, which no origin stands for. They count if they end in an error.
      if (/^(?:http|ws)s?:/.test(String(url)) && URL.canParse(String(url)))
        this.#block(String(directive), new URL(String(url)));
    });
    await page.addInitScript(WATCH_POLICY);
  }

  #answer(message: unknown): JsonObject[] {
    if (!isObject(message)) return [];
    const { id, method } = message;
    const greeted = this.messages.some((earlier) => earlier.method === "ui/initialize");
    keep(this.messages, message);
    if (method === "ui/notifications/initialized" && greeted && !this.initialized) {
      this.initialized = true;
      this.#decided.resolve();
      return hostNotifications(this.#scene);
    }
    // Even a faulty request is answered, so that the faults behind it show in the same run.
    const result = id === undefined ? undefined : hostResult(message, this.#scene);
    return result ? [{ id, result }] : [];
  }

  async #serve(route: Route): Promise<void> {
    const request = route.request();
    const [url, type] = [new URL(request.url()), request.resourceType()];
    const page = (body: string, policy: string) =>
      route.fulfill({ body, contentType: "text/html; charset=utf-8", headers: { "content-security-policy": policy } });
    if (type === "document" && url.href === HOST && !request.frame().parentFrame())
      return page(HOST_PAGE, `frame-src ${VIEW}`);
    if (type === "document" && url.href === VIEW) return page(this.#scene.html, policyFor(this.#scene.csp));
    if (url.href.startsWith(VIEW)) this.#block(type === "fetch" || type === "xhr" ? "connect-src" : `${type}-src`, url);
    else if (!url.href.startsWith(HOST) && !DECORATION.has(type)) this.#strand();
    return route.abort();
  }

  #block(directive: string, url: URL): void {
    const isVital = /^(?:script|connect)/.test(directive);
    // A path or query of another origin may hold a key.
    keep(this.blocked, { directive, isVital, target: url.href.startsWith(VIEW) ? url.pathname : url.origin });
    if (isVital) this.#decided.resolve();
  }

  #strand(): void {
    this.stranded = true;
    this.#decided.resolve();
  }
}

function keep<T>(list: T[], item: T): void {
  if (list.length < MOST_KEPT) list.push(item);
}
