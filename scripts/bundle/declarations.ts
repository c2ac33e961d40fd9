import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";

const TSC_FLAGS =
  "--ignoreConfig --declaration --emitDeclarationOnly --noCheck --strict --module nodenext --target es2023 --types node";

/** Writes the declarations of the entry points and of the types that they mention, but of no other internals. */
export async function emitDeclarations(entries: readonly string[], outDir: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "mcp-conformance-types-"));
  try {
    const flags = [...TSC_FLAGS.split(" "), "--rootDir", ".", "--outDir", scratch];
    await execa("tsc", [...flags, ...entries], { preferLocal: true });
    // Iterating a set also visits what is added on the way.
    const needed = new Set(entries.map(declarationOf));
    for (const file of needed) {
      const text = await readFile(join(scratch, file), "utf8");
      for (const [, specifier = ""] of text.matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)) {
        if (specifier.startsWith(".")) needed.add(join(dirname(file), declarationOf(specifier)));
        else if (!specifier.startsWith("node:")) throw new Error(`${file} needs ${specifier}, which users will lack.`);
      }
      await cp(join(scratch, file), join(outDir, file));
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function declarationOf(path: string): string {
  return path.replace(/\.[jt]s$/, ".d.ts");
}
