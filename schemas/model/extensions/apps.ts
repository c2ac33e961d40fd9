import { anyObject, arrayOf, boolean, choice, define, object, partial, string } from "../builders.js";

const origins = arrayOf(string);

export const ToolMeta = define(
  "ToolMeta",
  partial({
    ui: partial({ resourceUri: string, visibility: arrayOf(choice("model", "app")) }),
    "ui/resourceUri": string,
  }),
);

export const ViewMeta = define(
  "ViewMeta",
  partial({
    ui: partial({
      csp: partial({
        connectDomains: origins,
        resourceDomains: origins,
        frameDomains: origins,
        baseUriDomains: origins,
      }),
      permissions: partial({
        camera: anyObject,
        microphone: anyObject,
        geolocation: anyObject,
        clipboardWrite: anyObject,
      }),
      domain: string,
      prefersBorder: boolean,
    }),
  }),
);

export const InitializeParams = define(
  "InitializeParams",
  object({
    protocolVersion: string,
    appInfo: object({ name: string, version: string }),
    appCapabilities: partial({
      experimental: anyObject,
      tools: partial({ listChanged: boolean }),
      availableDisplayModes: arrayOf(choice("inline", "fullscreen", "pip")),
    }),
  }),
);
