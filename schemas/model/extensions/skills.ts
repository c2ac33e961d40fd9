import { Type } from "@sinclair/typebox";
import { anyObject, arrayOf, define, integer, literal, object, optional, string, union } from "../builders.js";

const file = object({ uri: string, digest: Type.String({ pattern: "^sha256:[0-9a-f]{64}$" }), size: integer });

export const Skill = define(
  "Skill",
  object({
    uri: string,
    frontmatter: object({ name: string, description: string }),
    resources: union(arrayOf(file), literal("dynamic")),
  }),
);

export const ListResult = define("ListResult", object({ skills: arrayOf(anyObject), nextCursor: optional(string) }));
export const GetResult = define("GetResult", object({ skill: anyObject }));
