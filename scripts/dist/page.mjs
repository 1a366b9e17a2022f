// What the folder's pages get beside Vite's own tags.

/** @import { HtmlTagDescriptor, Plugin } from "vite" */

const PICTURE = "icons/preview.png";

/** Puts the early script in the place of a page's classic one. @type {(path: string) => Plugin} */
export const earlyScript = (path) => ({
  name: "early-script",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace(/<script src="[^"]+"/, `<script src="${path}" vite-ignore`),
  },
});

/** @type {Plugin} */
export const plainTags = {
  name: "plain-tags",
  transformIndexHtml: (html) =>
    html
      // A sandboxed frame that gets no CORS header still has to show its message, styled.
      .replaceAll('"stylesheet" crossorigin', '"stylesheet"')
      // Older browsers ignore `modulepreload`, and WebKit never asks again for one that failed.
      .replace(
        /<link rel="modulepreload".*href=(".*")>/g,
        '<script type="module" src=$1></script>',
      ),
};

/** Gives links to the full page a preview. @type {(address?: URL) => Plugin} */
export const linkPreview = (address) => ({
  name: "link-preview",
  transformIndexHtml: (html, { path }) => (path === "/index.html" ? preview(html, address) : []),
});

/**
 * Open Graph tags. They say no more than the page's own title, as a link may ask for `stealth`.
 * There is no `og:url`, which some programs would open in place of the link and its fragment.
 * @param {string} html
 * @param {URL} [address] Where the folder will be published. Without it the picture's address is
 *   relative, which not every program follows.
 * @returns {HtmlTagDescriptor[]}
 */
function preview(html, address) {
  const properties = {
    "og:type": "website",
    "og:title": html.match(/<title>(.*?)<\/title>/)?.[1],
    "og:description": html.match(/name="description"\s+content="(.*?)"/)?.[1],
    "og:image": address ? new URL(PICTURE, address).href : PICTURE,
    "og:image:width": "1200",
    "og:image:height": "630",
    "og:image:alt": "A half-drawn game of hangman",
  };
  return [
    ...Object.entries(properties).map(([property, content]) => ({ property, content })),
    { name: "twitter:card", content: "summary_large_image" },
  ].map((attrs) => ({ tag: "meta", attrs, injectTo: "head" }));
}
