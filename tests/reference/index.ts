export { type ReferenceCommand, referenceCommand } from "./command.js";
export type { Plant, ServerDefinition } from "./definition.js";
export { META, NO_REPLY, rpcError } from "./jsonrpc.js";
export { finish } from "./methods.js";
export type { Peer } from "./peer.js";
export * from "./plants.js";
export { referenceProcess } from "./stdio.js";
export { announceListChanged, announceUpdated } from "./subscriptions.js";
export { textResult } from "./tools.js";
