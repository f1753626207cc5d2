// The bundler loads a style sheet as its text.
declare module "*.css" {
  const text: string;
  export default text;
}

// `kbc site` defines this in a block around the bundle.
declare const ERRKB_SITE: import("./engine/site.js").Site;
