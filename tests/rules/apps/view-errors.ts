import { viewPage } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

export default cases({
  passes: SOUND_VIEW,
  fails: {
    "a field that the tool's result lacks": {
      ...rendering({ html: viewPage({ onResult: "params.structuredContent.hour" }) }, { call: ["clock"] }),
      says: /threw "TypeError: .*hour/,
    },
  },
});
