// What the report and the verifier page both open and close with.
import { reference } from "../../core/hashes.js";
import { html, Markup } from "./markup.js";

const allow = (source: string) =>
  `'sha256-${btoa(String.fromCharCode(...reference.digest("sha256", undefined, source)))}'`;

/** The policy allows this one style sheet and this one script, by their hashes, and a worker that the script starts. */
export function opening(title: string, style: string, script?: string): Markup {
  const policy = [
    "default-src 'none'",
    `style-src ${allow(style)}`,
    ...(script ? [`script-src ${allow(script)}`, "worker-src blob:"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy.join("; "))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
<main>
`;
}

export const closing = (script?: string): Markup =>
  html`</main>\n${script && html`<script>${new Markup(script)}</script>\n`}</body>\n</html>\n`;
