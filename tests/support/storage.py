"""Scripts that copy a phone's IndexedDB out, and into another phone."""

TAKE_OUT = """async () => {
  const result = (request) => new Promise((done) => {
    request.onsuccess = () => done(request.result);
  });
  const storage = await result(indexedDB.open("fieldapp"));
  const stores = [...storage.objectStoreNames].map(async (name) => {
    const store = storage.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((name) => {
      const { keyPath, unique } = store.index(name);
      return { name, keyPath, unique };
    });
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    return { name, keyPath: store.keyPath, indexes, keys, values };
  });
  return JSON.stringify({ version: storage.version, stores: await Promise.all(stores) });
}"""

# It uses none of the app's code, so the storage is as that release left it.
PUT_BACK = """async ({ version, stores }) => {
  const opening = indexedDB.open("fieldapp", version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, keys, values } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique });
      values.forEach((value, place) => store.put(value, keyPath ? undefined : keys[place]));
    }
  };
  await new Promise((done) => { opening.onsuccess = done; });
  opening.result.close();
}"""
