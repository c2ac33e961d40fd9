import { monitor, quote } from "../../harness/api.js";
import { isViewType, viewUriOf } from "../../schemas/extensions.js";
import { watchRawItems, type Complain } from "../shared/items.js";
import { lists } from "../traffic/lists.js";
import { apps, isViewUri, NO_VIEW } from "./support/views.js";

export default monitor({
  id: "apps/uri-scheme",
  title: "A view's URI starts with ui://",
  fix: "Serve the HTML as a resource under a URI such as ui://my-server/view.html, and name that in the tool.",
  idle: NO_VIEW,
  uses: { lists },
  clauses: [apps("MUST", "content-requirements")],
  watch({ pass, fail }) {
    const judge = (uri: unknown, complain: Complain): void => {
      if (isViewUri(uri)) pass();
      else if (typeof uri === "string") complain(`has its view at ${quote(uri)}, which does not start with ui://`);
    };
    const quiet = { pass() {}, fail };
    const tools = watchRawItems(quiet, "tools", (tool, complain) => judge(viewUriOf(tool), complain));
    const resources = watchRawItems(quiet, "resources", ({ uri, mimeType }, complain) =>
      judge(isViewType(mimeType) && uri, complain),
    );
    return {
      result(reply) {
        tools.result(reply);
        resources.result(reply);
      },
    };
  },
});
