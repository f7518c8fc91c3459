/** The pages' figures are typed by hand, and the PDFs' are worked out. A visitor reads both. */
import { describe, expect, test } from 'vitest'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import { figuresOf } from '../../scripts/site/documents/figures.js'
import { figuresSchema } from '../../scripts/site/documents/schemas.js'
import { readSource } from '../../scripts/site/sources.js'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { contentReader } from '../../server/website/files/folder.js'

const ROOT = DEFAULT_SETTINGS.contentFolder
const content = await contentReader(ROOT)()
const figureFile = await readSource(ROOT, 'figures', figuresSchema)

/** By page: the Chinese name of a row, column or series that runs over years, and its name in `figures.yaml`. */
const SHARED: Record<string, Record<string, string>> = {
  '/developProcess': { 年销量: 'pigsSold' },
  '/honest/list': { 收到举报: 'misconductReports', 查证属实: 'misconductProven' },
  '/lowProtein': { 豆粕占比: 'soyShare' },
  '/healthControl': { 有效成分用量: 'antimicrobials' },
  '/financial': {
    生猪养殖: 'pigRevenue',
    屠宰肉食: 'meatRevenue',
    饲料: 'feedRevenue',
    种猪与精液: 'breedingRevenue',
    工程及其他: 'otherRevenue',
    合计: 'operatingRevenue',
    商品猪均价: 'hogPrice',
    养殖完全成本: 'fullCost',
  },
  '/securities': { '每 10 股': 'dividendPerTen', 总额: 'dividendTotal', 分红比例: 'payoutRatio' },
  '/esgAdminister': {
    碳排放: 'carbonIntensity',
    可再生电力: 'renewableShare',
    每头用水: 'waterPerPig',
    抗菌药: 'antimicrobials',
    每百万工时: 'injuries',
    群养: 'groupedSows',
  },
  '/businessEthics': { 查实的违规: 'misconductProven' },
  '/environmentalManage': { 环保投入: 'greenSpending', 监管整改通知: 'greenNotices' },
  '/greenLowCarbon': {
    排放强度: 'carbonIntensity',
    范围一: 'directEmissions',
    范围二: 'powerEmissions',
    合计: 'emissions',
    出栏活重: 'liveWeight',
    用电量: 'electricity',
    其中沼气和光伏: 'renewableShare',
  },
  '/waterResourceManage': { 用水量: 'waterPerPig', 取水总量: 'waterUsed' },
  '/productQuality': { 产品召回: 'recalls' },
  '/sustainableSupplyChain': { 供应商: 'suppliers' },
  '/employeeCare': {
    年末员工人数: 'employees',
    女性员工: 'women',
    人均培训: 'training',
    每百万工时: 'injuries',
    因工死亡: 'deaths',
  },
  '/ecology': { 还田面积: 'manuredLand' },
  '/animalWelfare': { 群养: 'groupedSows' },
  '/publicWelfare': { 捐赠总额: 'giving', 累计资助学生: 'students' },
  '/reportDownload': {
    碳排放: 'carbonIntensity',
    可再生能源: 'renewableShare',
    每头猪用水: 'waterPerPig',
    妊娠母猪群养: 'groupedSows',
  },
}

/** A page may count in thousands, 万, millions or 亿. */
const SCALES = [1, 1e3, 1e4, 1e6, 1e8]

/** Each row, column and series of a page whose cells are headed by years. */
function runsOf(language: 'zh' | 'en', path: string) {
  const { blocks } = content[language].page(SITE_ROUTES.find((route) => route.path === path)!)!
  const grids = blocks.flatMap((block) => {
    if (block.type === 'chart')
      return [[['', ...block.labels], ...block.series.map(({ name, values }) => [name, ...values.map(String)])]]
    if (block.type !== 'table') return []
    const grid = [block.columns, ...block.rows]
    return [grid, block.columns.map((_, column) => grid.map((row) => row[column]))]
  })
  return grids
    .filter(([[, ...years]]) => years.every((year) => /^\d{4}$/.test(year)))
    .flatMap(([[, ...years], ...rows]) => rows.map(([name, ...cells]) => ({ name, years, cells })))
}

function isRoundingOf(cell: string, value: number): boolean {
  const digits = cell.replace(/[,%]/g, '')
  const decimals = digits.split('.')[1]?.length ?? 0
  return SCALES.some((scale) => (value / scale).toFixed(decimals) === digits)
}

describe.each(['zh', 'en'] as const)('in %s', (language) => {
  const figures = figuresOf(content[language], figureFile[language])
  const rows = Object.entries(SHARED).flatMap(([path, names]) => Object.entries(names).map((pair) => [path, ...pair]))

  test.each(rows)('%s agrees with the PDFs on %s', (path, label, name) => {
    const place = runsOf('zh', path).findIndex((run) => run.name.startsWith(label))
    const { years, cells } = runsOf(language, path)[place]
    // A page may reach further back than the reports do.
    const typed = Object.keys(figureFile[language].figures[name].values).filter((period) => years.includes(period))
    const compared = typed.length ? typed : years
    const differing = compared
      .map((year) => ({ year, onPage: cells[years.indexOf(year)], inPdf: figures(name).in(year) }))
      .filter(({ onPage, inPdf }) => !isRoundingOf(onPage, inPdf))
    expect(differing).toEqual([])
  })
})
