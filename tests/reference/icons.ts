/** One black pixel. */
export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

export const ICONS = [{ src: `data:image/png;base64,${PNG}`, mimeType: "image/png", sizes: ["1x1"] }];
