// Drives a stock Firefox through Marionette, its own remote control. Playwright needs a newer or a patched Firefox.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { findProgram } from "./support.js";

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + Number(bytes.subarray(0, start - 1));
    // There is one reply at a time, since each command waits for its own.
    if (start === 0 || bytes.length < end) continue;
    yield JSON.parse(bytes.subarray(start, end));
    bytes = bytes.subarray(end);
  }
}

export async function startFirefox() {
  const profile = mkdtempSync(join(tmpdir(), "dealproof-firefox-"));
  writeFileSync(join(profile, "user.js"), 'user_pref("marionette.port", 0);\n');
  const program = findProgram("FIREFOX", "firefox-esr", "firefox");
  const child = spawn(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
  });
  process.once("exit", () => child.kill());
  const readPort = () => Number(/\d+/.exec(readFileSync(join(profile, "MarionetteActivePort"), "utf8"))[0]);
  const socket = connect(await vi.waitFor(readPort, { timeout: 120_000 }), "127.0.0.1");
  const messages = messagesFrom(socket);
  await messages.next();

  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, command, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  async function act(command, xpath, more) {
    const [id] = Object.values(await send("WebDriver:FindElement", { using: "xpath", value: xpath }));
    return send(`WebDriver:${command}`, { id, ...more });
  }

  await send("WebDriver:NewSession", { timeouts: { implicit: 60_000 } });
  return {
    open: (url) => send("WebDriver:Navigate", { url }),
    click: (xpath) => act("ElementClick", xpath),
    type: (xpath, text) => act("ElementSendKeys", xpath, { text }),
    text: (xpath) => act("GetElementText", xpath),
    async close() {
      await Promise.all([once(child, "exit"), send("Marionette:Quit")]);
      socket.destroy();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
