/** A picture is imported as its address. */
declare module '*.svg' {
  const address: string;
  export default address;
}
