import { editResult, configure } from "../../reference/index.js";
import { cases } from "../../support/cases.js";

const contents = (edit) => editResult("resources/read", (result) => void (result.contents = edit(result.contents[0])));

export default cases({
  legal: { "several entries, under other URIs": { plant: contents((entry) => [entry, { uri: "a:b", text: "" }]) } },
  fails: {
    "only through a template, at a value that completion offers": {
      plant: editResult(
        "resources/read",
        ({ contents }, { params }) => void (params.uri.endsWith("colors/red") && delete contents[0].uri),
      ),
      says: /uri/,
    },
    "only through a template that a listed URI fills": {
      plant: [
        configure(({ resourceTemplates }) =>
          resourceTemplates.push(
            { name: "file", uriTemplate: "reference://files/{file}" },
            {
              name: "size",
              uriTemplate: "reference://sizes/{file}",
              read: (uri) => (uri.endsWith("sizes/greeting.txt") ? "3" : undefined),
            },
          ),
        ),
        editResult(
          "resources/read",
          ({ contents }, { params }) => void (params.uri.includes("sizes/") && (contents[0].text = 3)),
        ),
      ],
      says: /text/,
    },
    "an entry without a URI": { plant: contents(() => [{ text: "" }]), says: /contents\[0\]\.uri is missing/ },
    "neither text nor blob": { plant: contents(({ uri }) => [{ uri }]), says: /contents\[0\]/ },
    "one entry in place of the array": { plant: contents((entry) => entry), says: /contents must be an array/ },
  },
});
