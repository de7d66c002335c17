// nginx over TLS in front of a server, set up with the block that docs/hosting.md gives.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { certify } from "./support.js";

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export async function startNginx(server, port, edit = (block) => block) {
  const block = /```nginx\n([^`]*)```/.exec(readFileSync("docs/hosting.md", "utf8"))[1];
  const [chain, key] = certify(server.folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${server.folder};`);
  writeFileSync(join(server.folder, "nginx.conf"), `daemon off; master_process off; pid pid; error_log stderr notice; events {}
    http { access_log access.log; error_log stderr; ${paths.join(" ")}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate ${chain}; ssl_certificate_key ${key};
        ${edit(block).replace("8373", server.ports.http)} } }`);
  const nginx = spawn("build/tools/nginx", ["-p", server.folder, "-c", "nginx.conf", "-e", "stderr"]);
  const exit = once(nginx, "exit");
  let log = "";
  nginx.stderr.on("data", (text) => (log += text));
  while (!log.includes("getrlimit")) { // which it logs once it is listening
    await Promise.race([once(nginx.stderr, "data"), exit.then(() => Promise.reject(new Error(log)))]);
  }
  return () => nginx.kill() && exit;
}
