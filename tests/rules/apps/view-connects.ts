import { cases } from "../../support/cases.js";
import { rendering, SOUND_VIEW } from "../../support/render.js";

export default cases({
  passes: SOUND_VIEW,
  fails: { "a static page": { ...rendering({ html: "<!doctype html><p>Noon" }), says: /never sent ui\/initialize/ } },
});
