/** The reasons for ending a stay that the page tells apart, to give each a fitting title. */
export const KICKED = "A host has sent you out of this world. Only a host can let you back in.";
export const WORLD_DELETED = "This world has been deleted by its host.";
