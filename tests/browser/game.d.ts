// The script that the build generates beside the game's module.
declare module "*/game.js" {
  export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}
