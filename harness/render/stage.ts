import type { Browser } from "playwright-core";
import type { ViewShot } from "../../reports/report.js";
import type { RunSettings } from "../basics/settings.js";
import { masker, type Mask, type Secret } from "../secrets/index.js";
import { Missed } from "../wire/outcomes.js";
import { launchBrowser } from "./browser.js";
import { VIEWPORT, type Scene } from "./host.js";
import { Play } from "./play.js";
import type { Rendering } from "./rendering.js";

/** Shows each view once, in a browser that starts with the first. */
export class Stage {
  readonly shots: ViewShot[] = [];

  readonly #settings: RunSettings;
  readonly #deadline: number;
  readonly #mask: Mask;
  /** By the view's URI, policy and HTML, which revisions mostly share. */
  readonly #renderings = new Map<string, Promise<Rendering>>();
  #browser: Promise<Browser> | undefined;

  constructor(settings: RunSettings, startedAt: number, secrets: readonly Secret[]) {
    this.#settings = settings;
    this.#deadline = startedAt + settings.runTimeoutMs;
    this.#mask = masker(secrets);
    settings.signal?.addEventListener("abort", this.#abort);
  }

  show(scene: Scene): Promise<Rendering> {
    const key = JSON.stringify([scene.uri, scene.csp]) + scene.html;
    const rendering = this.#renderings.get(key) ?? this.#render(scene);
    this.#renderings.set(key, rendering);
    return rendering;
  }

  readonly close = (): Promise<void> | undefined => {
    this.#settings.signal?.removeEventListener("abort", this.#abort);
    return this.#browser?.then((browser) => browser.close()).catch(() => {});
  };

  readonly #abort = (): void => void this.close();

  async #render(scene: Scene): Promise<Rendering> {
    const { signal, timeoutMs, onProgress } = this.#settings;
    signal?.throwIfAborted();
    if (performance.now() > this.#deadline) throw new Missed("--run-timeout passed before every view was rendered");
    onProgress?.({ message: "Rendering the views" });
    const browser = await (this.#browser ??= launchBrowser());
    const play = new Play(scene);
    let image: Buffer | undefined;
    try {
      const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: "block", acceptDownloads: false });
      image = await play.run(context, timeoutMs).finally(() => context.close());
    } catch {
      throw new Missed("the browser ended while it rendered a view");
    }
    if (!this.shots.some(({ uri }) => uri === scene.uri)) this.shots.push(this.#shotOf(scene, play, image));
    return play;
  }

  #shotOf({ uri, html, tool, call }: Scene, { initialized, stranded }: Rendering, image: Buffer | undefined): ViewShot {
    // No mask reaches into a picture.
    const mayShowSecret = [html, JSON.stringify([tool, call])].some((text) => this.#mask(text) !== text);
    const note = [
      call && initialized ? "It was given its tool's result." : "It was given no tool result.",
      stranded && "It needs the network, so it was judged only up to that point.",
      mayShowSecret && "Its screenshot is left out, as it could show a secret.",
      !image && "It hung before a screenshot could be taken.",
    ];
    const screenshot = mayShowSecret ? undefined : image?.toString("base64");
    return { uri, note: note.filter(Boolean).join(" "), ...(screenshot && { screenshot }) };
  }
}
