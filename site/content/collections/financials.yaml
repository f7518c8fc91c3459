# Sample figures, in yuan. The asset-liability ratio and the five-year averages are worked out from these.
- year: 2021
  operatingRevenue: 17,520,000,000
  operatingProfit: 1,490,000,000
  netProfit: 1,380,000,000
  totalAssets: 29,600,000,000
  ownersEquity: 13,400,000,000
  interestCoverageRatio: 4.1

- year: 2022
  operatingRevenue: 21,360,000,000
  operatingProfit: 2,210,000,000
  netProfit: 2,090,000,000
  totalAssets: 32,800,000,000
  ownersEquity: 15,100,000,000
  interestCoverageRatio: 5.2

- year: 2023
  operatingRevenue: 20,910,000,000
  operatingProfit: 520,000,000
  netProfit: 430,000,000
  totalAssets: 33,900,000,000
  ownersEquity: 15,200,000,000
  interestCoverageRatio: 1.9

- year: 2024
  operatingRevenue: 24,470,000,000
  operatingProfit: 2,040,000,000
  netProfit: 1,920,000,000
  totalAssets: 35,400,000,000
  ownersEquity: 16,800,000,000
  interestCoverageRatio: 4.8

- year: 2025
  operatingRevenue: 26,840,000,000
  operatingProfit: 2,510,000,000
  netProfit: 2,370,000,000
  totalAssets: 36,700,000,000
  ownersEquity: 18,600,000,000
  interestCoverageRatio: 6.1
