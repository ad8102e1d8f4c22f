// A JSON array, objects one after another, or records inside other objects. It is read in pieces, whatever its size.
import type { Format } from "../format.js";
import { cutJson } from "./json-cut.js";
import { JsonWalk } from "./json-walk.js";

export const json = {
  cut: cutJson,
  parse(text, { layout, last }, names, sink) {
    const isFinished = new JsonWalk(text, layout.open, names, sink).run();
    if (!isFinished && (last || layout.format !== "json"))
      sink.fault("the JSON stops before its end: the file is truncated, or a bracket or brace is missing");
  },
} satisfies Format;
