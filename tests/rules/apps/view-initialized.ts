import { viewPage } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

export default cases({
  passes: SOUND_VIEW,
  fails: {
    "initialize in place of ui/initialize": {
      ...rendering({ html: viewPage().replace('"ui/initialize"', '"initialize"') }),
      says: /sent "initialize", but never ui\/initialize/,
    },
  },
});
