/** The list is read before every change and written whole after it. */
export interface Ports<Item> {
  now(): number;
  storage: { read(): Item[]; write(items: Item[]): void };
}
