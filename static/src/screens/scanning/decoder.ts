// Importing the library itself late would bundle all of its exports. This leaves out the rest.
export { default } from "qr/decode.js";
