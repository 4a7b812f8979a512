// Where the server is. A proxy may serve it under a path, so this goes by the page's own files.

export const ROOT = new URL("../../", import.meta.url).href;

export const SOCKET = `${ROOT.replace("http", "ws")}ws`;

/** @type {(code: string, root?: string) => string} */
export const linkTo = (code, root = ROOT) => `${root.replace(/\/$/, "")}/t/${code}`;

/** The picture of a QR code for `link`. @param {string} link */
export function qrCode(link) {
  const hex = [...new TextEncoder().encode(link)].map((byte) => byte.toString(16).padStart(2, "0"));
  return `${ROOT}page/qr.svg?${hex.join("")}`;
}
