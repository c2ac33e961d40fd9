import { probe, quote, Skip } from "../../harness/api.js";
import { isInside, resourcesOf } from "./support/files.js";
import { complainOf, confirmed, listedSkills, skills } from "./support/skills.js";

export default probe({
  id: "skills/manifest",
  title: "A skill's resources name each of its files once, and no other",
  fix: "List SKILL.md and every file below its directory, those of nested skills too. A host refuses to read any other.",
  uses: { listed: listedSkills },
  clauses: [skills("MUST", "resources")],
  async check({ client, listed, fail }) {
    if (!listed.some(({ listsFiles }) => listsFiles)) throw new Skip("no skill lists its files");
    await confirmed({ client, fail }, listed, async (listed, fail, anew) => {
      const resources = await resourcesOf(client, anew);
      // A query or a fragment names a version or a part of a file, and no further file.
      const served = resources
        .filter(({ uri, mimeType }) => mimeType !== "inode/directory" && !/[?#]/.test(uri))
        .map(({ uri }) => uri);
      const known = [
        ...new Set([
          ...listed.flatMap((skill) => [
            skill.uri,
            ...skill.files.map(({ uri }) => uri).filter((uri) => isInside(uri, skill)),
          ]),
          ...served,
        ]),
      ].sort();
      for (const skill of listed.filter(({ listsFiles }) => listsFiles)) {
        const complain = complainOf(skill, fail);
        const own = new Set<string>();
        for (const { uri } of skill.files) {
          if (own.has(uri)) complain(`lists ${quote(uri, 200)} twice`, "(a file twice)");
          if (!isInside(uri, skill))
            complain(`lists ${quote(uri, 200)}, which is outside its directory`, "(a foreign file)");
          own.add(uri);
        }
        // A directory may be listed without its MIME type.
        const isFile = (uri: string): boolean =>
          !uri.endsWith("/") && !known.some((other) => other.startsWith(`${uri}/`));
        const left = known.find((uri) => isInside(uri, skill) && !own.has(uri) && isFile(uri));
        if (left) complain(`leaves ${quote(left, 200)} out of its resources`, "(a file left out)");
      }
    });
  },
});
