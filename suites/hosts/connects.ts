import { measuredRule } from "./support/measured.js";

export default measuredRule({
  id: "hosts/connects",
  title: "Each host can connect",
  fix: "Correct what the finding names. To reach every host, serve initialize as well, over stdio or Streamable HTTP.",
  lossesOf: ({ losses }) => losses.filter(({ costs }) => costs === "connection"),
});
