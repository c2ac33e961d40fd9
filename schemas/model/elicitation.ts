import { LEGACY, type Span } from "../revisions.js";
import {
  arrayOf,
  boolean,
  choice,
  define,
  during,
  integer,
  literal,
  mapOf,
  namedDuring,
  number,
  object,
  optional,
  primitive,
  string,
  union,
  uri,
  type Fields,
  type Shape,
} from "./builders.js";
import { inputRequest, inputRequestParams, inputResponse, notificationWith } from "./messages.js";
import { taskAugmented } from "./tasks.js";

const ELICITATION = { since: "2025-06-18" } as const satisfies Span;
const RICH_FORMS = { since: "2025-11-25" } as const satisfies Span;
const URL_MODE = { since: "2025-11-25" } as const satisfies Span;

function formField(type: Shape, defaultValue: Shape, keywords: Fields = {}): Shape {
  return object({
    type,
    title: optional(string),
    description: optional(string),
    default: optional(defaultValue),
    ...keywords,
  });
}

function stringField(keywords: Fields): Shape {
  return formField(literal("string"), during(RICH_FORMS, string), keywords);
}

function multiSelect(items: Fields): Shape {
  return formField(literal("array"), arrayOf(string), {
    items: object(items),
    minItems: optional(integer),
    maxItems: optional(integer),
  });
}

const StringSchema = define(
  "StringSchema",
  stringField({
    minLength: optional(integer),
    maxLength: optional(integer),
    format: optional(choice("email", "uri", "date", "date-time")),
  }),
);
const NumberSchema = define(
  "NumberSchema",
  formField(choice("number", "integer"), during(RICH_FORMS, number), {
    minimum: optional(number),
    maximum: optional(number),
  }),
);
const BooleanSchema = define("BooleanSchema", formField(literal("boolean"), boolean));

const options = arrayOf(string);
const titledOptions = arrayOf(object({ const: string, title: string }));
export const SingleSelectEnumSchema = define(
  "SingleSelectEnumSchema",
  union(
    define("UntitledSingleSelectEnumSchema", stringField({ enum: options })),
    define("TitledSingleSelectEnumSchema", stringField({ oneOf: titledOptions })),
  ),
  RICH_FORMS,
);
export const MultiSelectEnumSchema = define(
  "MultiSelectEnumSchema",
  union(
    define("UntitledMultiSelectEnumSchema", multiSelect({ type: literal("string"), enum: options })),
    define("TitledMultiSelectEnumSchema", multiSelect({ anyOf: titledOptions })),
  ),
  RICH_FORMS,
);
const LegacyTitledEnumSchema = namedDuring(
  RICH_FORMS,
  "LegacyTitledEnumSchema",
  stringField({ enum: options, enumNames: optional(arrayOf(string)) }),
);
const EnumSchema = define("EnumSchema", union(SingleSelectEnumSchema, MultiSelectEnumSchema, LegacyTitledEnumSchema));
const PrimitiveSchemaDefinition = define(
  "PrimitiveSchemaDefinition",
  union(StringSchema, NumberSchema, BooleanSchema, EnumSchema),
);

const ElicitRequestFormParams = during(
  ELICITATION,
  inputRequestParams("ElicitRequestFormParams", {
    mode: during(URL_MODE, optional(literal("form"))),
    message: string,
    requestedSchema: object({
      $schema: during(RICH_FORMS, optional(string)),
      type: literal("object"),
      properties: mapOf(PrimitiveSchemaDefinition),
      required: optional(arrayOf(string)),
    }),
    ...taskAugmented,
  }),
);
export const ElicitRequestURLParams = during(
  URL_MODE,
  inputRequestParams("ElicitRequestURLParams", {
    mode: literal("url"),
    message: string,
    url: uri,
    elicitationId: during(LEGACY, string),
    ...taskAugmented,
  }),
);

export const ElicitRequest = inputRequest(
  "elicitation/create",
  namedDuring(URL_MODE, "ElicitRequestParams", union(ElicitRequestFormParams, ElicitRequestURLParams)),
);
export const ElicitResult = inputResponse(
  "ElicitResult",
  {
    action: choice("accept", "decline", "cancel"),
    content: optional(mapOf(union(primitive("string", "number", "boolean"), during(RICH_FORMS, arrayOf(string))))),
  },
  ELICITATION,
);
export const ElicitationCompleteNotification = notificationWith(
  "notifications/elicitation/complete",
  object({ elicitationId: string }),
);
