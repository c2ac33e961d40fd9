/** A calendar, ordinal or week date. Each may be in basic format, without its hyphens. */
const DATE = String.raw`(?:\d{4}|[+-]\d{5,6})-?(?:(?:0[1-9]|1[0-2])-?(?:0[1-9]|[12]\d|3[01])|(?!000)(?:[0-2]\d\d|3[0-5]\d|36[0-6])|W(?:0[1-9]|[1-4]\d|5[0-3])-?[1-7])`;
/** It may stop at the hour or minute, and its last part may have a fraction. */
const TIME = String.raw`(?:(?:[01]\d|2[0-3])(?::?[0-5]\d(?::?(?:[0-5]\d|60))?)?(?:[.,]\d+)?|24(?::?00){0,2}(?:[.,]0+)?)`;
const ZONE = String.raw`(?:Z|[+\u2212-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)`;

/** An ISO 8601 date and time of day that names one instant. */
export const ZONED_TIME = new RegExp(`^${DATE}T${TIME}${ZONE}$`);

/** Any ISO 8601 date and time of day, also with the space and the small letters that RFC 3339 allows. */
export const DATE_TIME = new RegExp(`^${DATE}[T ]${TIME}${ZONE}?$`, "i");
