/** What a builder hands to the plugin: the makings of one virtual module. */
export interface Bundle<Data = object> {
  /** The module's fields, apart from its URLs. */
  data: Data;
  files: BundleFile[];
}

export interface BundleFile {
  /** The module's field that holds this file's URL. */
  urlField: string;
  name: string;
  mimeType: string;
  bytes: Uint8Array;
}
