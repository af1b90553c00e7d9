import type { FileSystemTree, WebContainer } from '@webcontainer/api';
import type { ProjectFiles } from '@/lib/project/files';
import type { LoadAsset } from '../engine';
import { withDeadline } from './deadline';
import { WebContainerFault } from './faults';

/** Copies the site's prebuilt assets into a container, each once. Nothing is ever installed. */
export class Workspace {
  #container: WebContainer;
  #loadAsset: LoadAsset;
  #mounts = new Map<string, Promise<void>>();

  constructor(container: WebContainer, loadAsset: LoadAsset) {
    this.#container = container;
    this.#loadAsset = loadAsset;
  }

  mount(asset: string): Promise<void> {
    const mounted = this.#mounts.get(asset) ?? this.#downloadAndMount(asset);
    this.#mounts.set(asset, mounted);
    return mounted;
  }

  async #downloadAndMount(asset: string): Promise<void> {
    const download = this.#loadAsset(asset).then((text): ProjectFiles => JSON.parse(text));
    const files = await withDeadline(`downloading ${asset}`, download, Error).catch((error) => {
      throw WebContainerFault.from(error, 'assets');
    });
    await withDeadline('copying files', this.#container.mount(toTree(files)));
  }
}

function toTree(files: ProjectFiles): FileSystemTree {
  const root: FileSystemTree = {};
  for (const [path, contents] of Object.entries(files)) {
    const folders = path.split('/');
    const name = folders.pop() ?? '';
    let tree = root;
    for (const folder of folders) {
      tree = ((tree[folder] ??= { directory: {} }) as { directory: FileSystemTree }).directory;
    }
    tree[name] = { file: { contents } };
  }
  return root;
}
