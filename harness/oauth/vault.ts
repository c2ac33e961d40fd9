import { unescape } from "node:querystring";
import type { Secret } from "../secrets/index.js";
import type { HttpExchange } from "../wire/frame.js";

/** As JSON, a form, a URL or a page has them. An issuer that gets the format wrong still sends real credentials. */
const IN_TEXT = /((?:access|refresh|id)_?token|client_?secret)["']?\s*[:=]\s*["']?([^\s"'&,<}…]+)/gi;
const IN_URL = /[?&#;](code)=([^\s"'&#<…]+)/g;

/** The tokens, codes and secrets that a run has come by, so that every output can mask them. */
export class Vault {
  readonly #secrets: Secret[];

  /** It adds to this list. */
  constructor(secrets: Secret[]) {
    this.#secrets = secrets;
  }

  keep(name: string, value: unknown): void {
    if (typeof value === "string" && value !== "" && !this.#secrets.some((known) => known.value === value))
      this.#secrets.push({ name, value });
  }

  /** The text is only the start of the body. */
  harvest({ headers, text, json }: HttpExchange): void {
    this.search(`${headers.location ?? ""} ${JSON.stringify(json) ?? text}`);
  }

  search(text: string): void {
    for (const [, name = "", value = ""] of [...text.matchAll(IN_TEXT), ...text.matchAll(IN_URL)]) {
      // Not the word in "refresh_token: required".
      if (name === "code" || /\d|.{16}/.test(value))
        for (const form of [value, unescape(value)]) this.keep(name.toUpperCase(), form);
    }
  }
}
