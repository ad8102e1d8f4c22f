// After the hash come one space and one mode character. All the rest of the line is the name.
const PLAIN = /^(?<hash>[0-9a-f]{64})(?:\s[ *]?(?<name>.*))?$/is;
const TAGGED = /^SHA2?-?256 ?\((?<name>.*)\) ?= (?<hash>[0-9a-f]{64})\s*$/is;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r" };

interface Checksum {
  hash: string;
  name: string;
}

/**
 * The lines of a checksum file: sha256sum's, its `--tag` form, or a hash alone. Spaces around a name may be a part of it
 * or a typist's, so such a line also stands for the bare name, unless another line gives that.
 */
export function readChecksums(text: string): Checksum[] {
  const lines = text.split(/[\r\n]/).flatMap((line) => readLine(line.trimStart()));
  const names = new Set(lines.map(({ name }) => name));
  return lines.flatMap((line) => {
    const bare = line.name.trim();
    return names.has(bare) ? [line] : [line, { hash: line.hash, name: bare }];
  });
}

function readLine(line: string): Checksum[] {
  // sha256sum starts a line with a backslash when it has escaped the name.
  const escaped = line.startsWith("\\");
  const rest = escaped ? line.slice(1) : line;
  const { hash, name = "" } = (PLAIN.exec(rest) ?? TAGGED.exec(rest))?.groups ?? {};
  if (!hash) return [];
  const given = name.trim() === "" ? "" : name;
  return [
    { hash: hash.toLowerCase(), name: escaped ? given.replace(/\\(.)/g, (_, next) => ESCAPES[next] ?? next) : given },
  ];
}
