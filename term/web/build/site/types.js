// What passes between the page and Go. The package player, and render.go, say what each field means.

/**
 * @typedef {{kind: "visualizer" | "lesson" | "exercise", part: number, moment?: number}} Show
 * @typedef {{leastColumns: number, mostColumns: number, leastRows: number, mostRows: number}} Size
 * @typedef {{key: string} | {dial: string, to: string}} Input
 * @typedef {{show: Show, code: string, standsStill: boolean}} Opening
 * @typedef {{open?: Opening, code?: string, inputs: Input[], columns: number, rows: number, elapsedMs: number}} Request
 *
 * @typedef {{key: string, words: string}} Button
 * @typedef {{name: string, values: string[], at: number}} Dial
 * @typedef {{keys: string[], help: string}} KeyRow
 * @typedef {{line: number, words: string}} Failure
 * @typedef {"" | "checking" | "solved" | "not solved"} Verdict
 *
 * @typedef {object} Status
 * @property {Button[] | null} buttons
 * @property {Dial[] | null} dials
 * @property {KeyRow[] | null} moreKeys
 * @property {Failure | null} failure
 * @property {number} nextLine
 * @property {Verdict} verdict
 * @property {boolean} isHeld
 * @property {boolean} isIdle
 * @property {boolean} isAtMenu
 *
 * @typedef {"fixstepPlay" | "fixstepArchive"} GoFunction
 * @typedef {{packed?: string, module?: WebAssembly.Module} | {name: GoFunction, json: string}} Question
 * @typedef {{status: string, data: Uint8Array<ArrayBuffer>, module?: WebAssembly.Module, error?: string}} Answer
 *
 * @typedef {{paper: string, inks: string[]}} Theme
 * @typedef {object} Look
 * @property {{width: number, height: number, typeSize: number, baseline: number}} cell
 * @property {number} bold
 * @property {number} reverse
 * @property {Record<number, {path: string, cover: number} | undefined>} shapes
 * @property {{light: Theme, dark: Theme}} themes
 */

export {};
