import type { Feature } from "./feature.js";
import { FIELD_FEATURES } from "./fields.js";
import { PROTOCOL_FEATURES } from "./protocol.js";
import { SCHEMA_FEATURES } from "./schemas.js";

export const FEATURES: readonly Feature[] = [...SCHEMA_FEATURES, ...FIELD_FEATURES, ...PROTOCOL_FEATURES];
