// A link as a QR code, as large as the screen allows.

import { loadWhole } from "../../engine/load.js";
import { h, set, svgPath } from "../../ui/dom.js";

/** A scanner needs so many light squares around the code. */
const MARGIN = 4;

/** @type {(t: import("../../locales/texts.js").Say, link: string) => Promise<Element>} */
export async function qrOf(t, link) {
  const rows = (await loadWhole()).qrCode(link);
  if (!rows) return h("p", { class: "warning", role: "alert" }, t("lists.qr-too-long"));
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * MARGIN;
  const picture = set(document.createElementNS("http://www.w3.org/2000/svg", "svg"), {
    class: "qr",
    viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`,
    role: "img",
    "aria-label": t("lists.qr"),
  });
  picture.append(svgPath(squares.join("")));
  return picture;
}
