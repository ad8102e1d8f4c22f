/** The lines of a checksum file: sha256sum's, its `--tag` form, or a hash alone. */
export function readChecksums(text: string): { hash: string; name: string }[] {
  return text.split(/\r\n?|\n/).flatMap((whole) => {
    const line = whole.trim();
    const plain = /^\\?(?<hash>[0-9a-f]{64})(?:\s+\*?(?<name>.*))?$/i.exec(line);
    const { hash, name = "" } =
      (plain ?? /^\\?SHA2?-?256 ?\((?<name>.*)\) ?= (?<hash>[0-9a-f]{64})$/i.exec(line))?.groups ?? {};
    // sha256sum starts a line with a backslash when it has escaped the name.
    const unescaped = line.startsWith("\\") ? name.replace(/\\(.)/g, (_, next) => (next === "n" ? "\n" : next)) : name;
    return hash ? [{ hash: hash.toLowerCase(), name: unescaped }] : [];
  });
}
