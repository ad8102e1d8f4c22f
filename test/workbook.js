// Writes zip files, and workbooks as Excel lays them out, for the tests and the benchmark.
import { zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAYS_BEFORE_1970 = 25569;

export const zip = (files, options) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), options),
  );

/** `sheets` gives each sheet's rows by its name. A cell is text, a number, a date, or `{ type, value, at }` as stored. */
export function workbook(sheets, { merged = {} } = {}) {
  const texts = new Map();
  function stored(cell) {
    if (cell instanceof Date) return { style: 1, value: (cell / 86_400_000 + DAYS_BEFORE_1970).toPrecision(17) };
    if (typeof cell === "number") return { value: Number.isInteger(cell) ? cell : cell.toPrecision(17) };
    if (typeof cell !== "string") return cell;
    if (!texts.has(cell)) texts.set(cell, texts.size);
    return { type: "s", value: texts.get(cell) };
  }
  function cellXml(cell, column, row) {
    if (cell === undefined) return "";
    const { type, style, value, at = String.fromCharCode(65 + column) + row } = stored(cell);
    return `<c r="${at}"${style ? ` s="${style}"` : ""}${type ? ` t="${type}"` : ""}><v>${value}</v></c>`;
  }
  const rowXml = (cells, n) => `<row r="${n + 1}">${cells.map((cell, k) => cellXml(cell, k, n + 1)).join("")}</row>`;
  const mergesXml = (range) => (range ? `<mergeCells><mergeCell ref="${range}"/></mergeCells>` : "");
  const names = Object.keys(sheets);
  const parts = names.map((name, n) => [
    `xl/worksheets/sheet${n + 1}.xml`,
    `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${mergesXml(merged[name])}</worksheet>`,
  ]);
  const listed = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="rId${n + 1}"/>`);
  const links = names.map(
    (_, n) => `<Relationship Id="rId${n + 1}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n + 1}.xml"/>`,
  );
  const shared = [...texts.keys()].map(
    (text) => `<si><t xml:space="preserve">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</t></si>`,
  );
  return zip({
    "[Content_Types].xml": "<Types/>",
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${shared.join("")}</sst>`,
    ...Object.fromEntries(parts),
  });
}
