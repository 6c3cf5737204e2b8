// Bundles the page and writes it as C++: node bundle.mjs SOURCE_FOLDER OUTPUT.cpp
// The build runs a copy of this script in its own folder, where it has installed the packages.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { build } from "esbuild";

const [source, output] = process.argv.slice(2);
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const { outputFiles, metafile } = await build({
  entryPoints: [join(source, "src/main.tsx")],
  // An alias is resolved from the working folder, whatever a developer has installed beside the sources.
  alias: Object.fromEntries(Object.keys(manifest.dependencies).map((name) => [name, name])),
  outdir: "out",
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  legalComments: "none",
  metafile: true,
  write: false,
});

// Every report carries the libraries' code, so it carries their licences too.
function licences() {
  const folders = Object.keys(metafile.inputs).map(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0],
  );
  const notices = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace("node_modules/", "")}\n${readFileSync(resolve(folder, licence), "utf8")}`;
  });
  return `/*\n${notices.join("\n")}*/\n`;
}

// As numbers, since compilers limit the length of a string literal.
function array(name, text) {
  const bytes = new Int8Array(new TextEncoder().encode(text).buffer).join(",");
  return `constexpr signed char ${name}[] = {\n${bytes.replace(/(.{100}[^,]*,)/g, "$1\n")}};`;
}

const text = (ending) => outputFiles.find((file) => file.path.endsWith(ending)).text;
const view = (name) => `{reinterpret_cast<const char*>(${name}), sizeof ${name}}`;

writeFileSync(
  output,
  `// Generated from analyzer/web.
#include "analyzer/page/bundle.hpp"

namespace incgraph {
${array("kScript", licences() + text(".js"))}
${array("kStyle", text(".css"))}

Bundle page_bundle() { return {${view("kScript")}, ${view("kStyle")}}; }
}  // namespace incgraph
`,
);
