// The build turns such a file into its bytes.
declare module "*.gz" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.net.js" {
  const bytes: Uint8Array;
  export default bytes;
}
