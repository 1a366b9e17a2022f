// The English of this feature's panels. It loads with them.

export default /** @type {const} */ ({
  "storage.about": "Most browsers keep about 5 MB for a site. Export first what you may want back.",
  "storage.nothing": "Nothing is stored.",
  "storage.lists": "Lists you have kept",
  "storage.former": "Deleted and replaced lists",
  "storage.drafts": "Edits that were not saved",
  "storage.pupils": "Pupils’ results",
  "storage.games": "Saved games and progress through lists",
  "storage.statistics": "Statistics",
  "storage.aside": "Damaged data that was set aside",
  "storage.empty": "Empty",
  "storage.sure": "Delete these for good? That cannot be undone.",
  "storage.export": "Export",
});
