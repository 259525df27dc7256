// `import()` of the library itself would bundle all of its exports. This file takes only one.
export { default } from "qr/decode.js";
