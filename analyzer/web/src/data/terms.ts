// What the keys of the results are called on the page, and what they mean.

const TERMS: Partial<Record<string, [label: string, meaning: string]>> = {
  ancestors: ["Ancestors", "Other files that reach it"],
  bytes: ["Bytes", "Size on disk. A unit counts each file that it opens once"],
  ccd: ["CCD", "Cumulative component dependency: the files that each file reaches, summed"],
  confidence: ["Confidence", "How likely the include is to be real"],
  depth: ["Depth", "Includes on the longest chain below it"],
  descendants: ["Descendants", "Other files that it reaches"],
  direct: ["Direct", "Files that the source includes itself"],
  fan_in: ["Fan-in", "Files that include it directly"],
  fan_out: ["Fan-out", "Files that it includes directly"],
  files_left: ["Left in a cycle", "Files that are still in a cycle after the cut"],
  headers: ["Headers", "Files opened besides the source"],
  hub_score: ["Hub score", "Ancestors × descendants: the pairs of files that it couples"],
  includes_in: ["Includes in", "From files of other folders"],
  includes_out: ["Includes out", "Of files of other folders"],
  instability: [
    "Instability",
    "The share of its crossing includes that lead out: 0 is only used, 1 only uses",
  ],
  level: ["Level", "Folders on the longest chain below it, each cycle counted as one"],
  nccd: ["NCCD", "CCD against that of a balanced binary tree of as many files"],
  rebuild_share: ["Rebuilds", "The share of the build that a change to it redoes"],
  saved_bytes: ["Saves", "Bytes no longer opened without it, summed over units"],
  saved_files: ["Files saved", "Files no longer opened without it, summed over units"],
  saved_tokens: ["Tokens saved", "Tokens no longer read without it, summed over units"],
  saving_units: ["Units lighter", "Units that open less without it"],
  seconds: ["Time", "Measured by the compiler"],
  share: ["Of the build", "As a share of all that the units open"],
  tokens: ["Tokens", "Outside comments and skipped blocks"],
  units: ["Units", "Units that open it"],
};

export const labelOf = (key: string) =>
  TERMS[key]?.[0] ?? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
export const meaningOf = (key: string) => TERMS[key]?.[1];
