import type { ComponentType, ReactNode } from 'react'
import type { LiveSource } from '../../../protocol/blocks.js'
import { Search } from './Search.js'
import { Events, LatestSurvey, News, SecuritiesNews, Videos, WelfareNews } from './articles.js'
import { BreedingPigs, Meat, Partners, PigOffers } from './business.js'
import { Brief, Certifications, Leaders, Milestones, WelfareProjects } from './company.js'
import { Announcements, Policies, Reports } from './documents.js'
import { Finance, Stock } from './market.js'

type Source = Exclude<LiveSource, 'homeNews' | 'reportForm'>

const SOURCES: Record<Source, ComponentType<{ label: string }>> = {
  search: Search,
  brief: Brief,
  milestones: Milestones,
  leaders: Leaders,
  events: Events,
  companyNews: () => <News type="company" pictures />,
  industryNews: () => <News type="industry" pictures />,
  mediaNews: () => <News type="media" />,
  partyNews: () => <News type="party" pictures />,
  integrityNews: () => <News type="integrity" />,
  videos: Videos,
  breedingPigs: BreedingPigs,
  hogOffers: ({ label }) => <PigOffers type="hog" label={label} />,
  pigletOffers: ({ label }) => <PigOffers type="piglet" label={label} />,
  breedingOffers: ({ label }) => <PigOffers type="breeding" label={label} />,
  meatSale: Meat,
  partners: Partners,
  certifications: Certifications,
  finance: Finance,
  stock: Stock,
  announcements: Announcements,
  surveys: () => <SecuritiesNews type="survey" />,
  marketNews: () => <SecuritiesNews type="market" />,
  latestSurvey: LatestSurvey,
  publicWelfare: WelfareProjects,
  welfareNews: WelfareNews,
  reports: Reports,
  policies: Policies,
}

export function InnerSource({ source, label }: { source: Source; label: string }): ReactNode {
  const View = SOURCES[source]
  return <View label={label} />
}
