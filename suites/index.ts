import type { Rule } from "../harness/api.js";
import apps from "./apps/index.js";
import auth from "./auth/index.js";
import caching from "./caching/index.js";
import calls from "./calls/index.js";
import cancellation from "./cancellation/index.js";
import capabilities from "./capabilities/index.js";
import completion from "./completion/index.js";
import defects from "./defects/index.js";
import discover from "./discover/index.js";
import errors from "./errors/index.js";
import headers from "./headers/index.js";
import hosts from "./hosts/index.js";
import http from "./http/index.js";
import fields from "./fields/index.js";
import input from "./input/index.js";
import jsonrpc from "./jsonrpc/index.js";
import lifecycle from "./lifecycle/index.js";
import logging from "./logging/index.js";
import meta from "./meta/index.js";
import pagination from "./pagination/index.js";
import progress from "./progress/index.js";
import prompts from "./prompts/index.js";
import resources from "./resources/index.js";
import skills from "./skills/index.js";
import sse from "./sse/index.js";
import stdio from "./stdio/index.js";
import streams from "./streams/index.js";
import tasks from "./tasks/index.js";
import subscriptions from "./subscriptions/index.js";
import tools from "./tools/index.js";

/** Topics in the order that reports show them: from the wire up to the features. */
export const RULES: readonly Rule[] = [
  stdio,
  http,
  streams,
  headers,
  sse,
  auth,
  jsonrpc,
  lifecycle,
  capabilities,
  discover,
  meta,
  caching,
  errors,
  tools,
  calls,
  defects,
  resources,
  prompts,
  completion,
  logging,
  pagination,
  subscriptions,
  progress,
  cancellation,
  fields,
  input,
  tasks,
  apps,
  skills,
  hosts,
].flat();
