/** A file dropped on a file input or its zone goes to that input, and one dropped anywhere else to `fallback`. */
export function acceptDrops(fallback: HTMLInputElement): void {
  const zoneOf = ({ target }: DragEvent) => (target instanceof Element ? target.closest(".zone") : null);
  const highlight = (over: Element | null) => {
    for (const zone of document.querySelectorAll(".zone")) zone.classList.toggle("over", zone === over);
  };
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(zoneOf(event));
  });
  document.addEventListener("dragleave", () => highlight(null));
  document.addEventListener("drop", (event) => {
    highlight(null);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const input =
      (event.target as Element).closest<HTMLInputElement>("[type=file]") ??
      zoneOf(event)?.querySelector("input") ??
      fallback;
    input.files = event.dataTransfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
