/** An instance of the same class, with some fields changed. The original is left as it is. */
export function copyWith<Instance extends object>(instance: Instance, changes: object): Instance {
  return Object.create(Object.getPrototypeOf(instance), {
    ...Object.getOwnPropertyDescriptors(instance),
    ...Object.getOwnPropertyDescriptors(changes),
  });
}
