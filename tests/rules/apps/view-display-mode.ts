import { INITIALIZED, viewPage } from "../../reference/apps.js";
import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

const fullscreen = 'post({ id: 2, method: "ui/request-display-mode", params: { mode: "fullscreen" } });';

export default cases({
  passes: SOUND_VIEW,
  fails: {
    "fullscreen, unasked": {
      ...rendering({ html: viewPage({ afterResult: INITIALIZED + fullscreen }) }),
      says: /"fullscreen"/,
    },
  },
});
