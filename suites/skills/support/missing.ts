import { dig, NO_SUCH_NAME, traffic, type Client } from "../../../harness/api.js";
import { EXTENSIONS } from "../../../schemas/extensions.js";
import { MAIN_FILE } from "./skills.js";

export const READ_DIRECTORY = "resources/directory/read";

export function readsDirectories({ greeting }: Client): boolean {
  return dig(greeting.capabilities, "extensions", EXTENSIONS.skills.id, "directoryRead") === true;
}

/** Asks for a skill that does not exist, and for its directory if the server reads any. */
export const missingSkill = traffic({
  name: "a skill that does not exist",
  run({ client }) {
    const root = `skill://${NO_SUCH_NAME}`;
    const directory = readsDirectories(client) ? [client.request(READ_DIRECTORY, { uri: root })] : [];
    return Promise.all([client.request("skills/get", { uri: root + MAIN_FILE }), ...directory]);
  },
});
