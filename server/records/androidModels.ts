/** An Android device states its model, which is read as it stands, so that next year's needs no new rule. */

/** What follows the system's version, to the end of its brackets. A model may have brackets of its own. */
const DETAILS = /\bAndroid[^;()]*;((?:[^()]|\([^()]*\))*)\)/

/** Beside the model stand a language, flags and Huawei's services. A frozen user agent has `K` in its place. */
const NOT_A_MODEL = /^([a-z]{2}([-_][a-zA-Z]{2,4}){0,2}-?|[UK]|Mobile|Tablet|HarmonyOS.*|[HG]MSCore.*|rv:.*|arm.*|)$/

/** Some browsers put the maker first, and client hints never do. */
const MAKER = /^(samsung|huawei|honor)[ _-](?=\w+-\w)/i

export function tidyModel(model: string): string {
  return model
    .replace(/\b(Build|MIUI)\/.*/, '')
    .trim()
    .replace(MAKER, '')
}

export function androidModel(userAgent: string): string | undefined {
  const details = DETAILS.exec(userAgent)?.[1]!.split(';') ?? []
  return details.map(tidyModel).find((detail) => !NOT_A_MODEL.test(detail))
}

/** Tablets whose browsers may say `Mobile`, as Huawei's and the apps' do. */
const TABLETS = [
  /pad(?!fone)|\btab(let)?(\b|\d)/i,
  // Huawei and Honor give a W to models without a SIM card. Those with one are known by their family.
  /^[A-Z]{3,4}\d?-W\d\d/,
  /^(AG[MRS]|BAH|BKY|BT[KV]|BZ[ACIT]|CMR|CPN|DB[RY]|FDR|GOT|HD[LN]|JDN|KJR|KOB|KRJ|MR[ORX]|PLE|SCMR?|SHT|TGR|VRD|WGR)\d?K?-/,
  /^(BG[2O]|M2|T1)-/,
  // Samsung, Lenovo, vivo and OPPO.
  /^SM-[PTX]\d{3}/,
  /^(Lenovo[ _])?(TB|YT)-?[A-Z]?\d/,
  /^i?PA2\d{3}$/,
  /^OPD2\d{3}$/,
]

export const isTabletModel = (model: string): boolean => TABLETS.some((pattern) => pattern.test(model))
