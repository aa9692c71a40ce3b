// The build makes this the first import of each of the page's workers. `pageWorker` gives the name.

Object.assign(self, { bitfallLanguage: JSON.parse(self.name) });
