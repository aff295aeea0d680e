// The build turns such a file into its bytes.
declare module "*.gz" {
  const bytes: Uint8Array;
  export default bytes;
}
