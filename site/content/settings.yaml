# Every address outside the site. Pages refer to these by name, for example `to: campusJobs`.
links:
  coCreation: https://example.com/co-creation
  jobs: https://example.com/jobs
  campusJobs: https://example.com/jobs/campus
  socialJobs: https://example.com/jobs/experienced
  veteranJobs: https://example.com/jobs/veterans
  procurement: https://example.com/procurement
  pigOrders: https://example.com/orders
  policeFiling: https://example.com/filing/police
  industryFiling: https://example.com/filing/industry
  sisterCompany: https://example.com/heyuan-ecology

# When true, the header slides away while a visitor scrolls down.
hideHeaderOnScroll: false

# Whatever has a date in the future appears when that day begins in this zone.
timeZone: Asia/Shanghai
# Dates up to this day count as past, so that the samples show even where the clock is behind.
publishedThrough: 2026-12-31
