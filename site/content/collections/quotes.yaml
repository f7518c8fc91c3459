# Sample prices of invented securities, in yuan. volume and turnover are the latest day's.
# Price, change and market value are worked out from history and the number outstanding.
- type: stock
  name:
    zh: 禾原食品
    en: Heyuan Foods
  code: SAMPLE
  outstanding: 1,560,000,000
  volume: 18,426,500
  turnover: 459,769,500
  history:
    - date: 2026-11-23
      price: 23.26
    - date: 2026-11-24
      price: 23.61
    - date: 2026-11-25
      price: 23.85
    - date: 2026-11-26
      price: 24.11
    - date: 2026-11-27
      price: 23.99
    - date: 2026-11-30
      price: 23.77
    - date: 2026-12-01
      price: 24.02
    - date: 2026-12-02
      price: 24.25
    - date: 2026-12-03
      price: 24.53
    - date: 2026-12-04
      price: 24.12
    - date: 2026-12-07
      price: 24.10
    - date: 2026-12-08
      price: 24.13
    - date: 2026-12-09
      price: 24.54
    - date: 2026-12-10
      price: 24.33
    - date: 2026-12-11
      price: 24.18
    - date: 2026-12-14
      price: 23.87
    - date: 2026-12-15
      price: 24.23
    - date: 2026-12-16
      price: 24.36
    - date: 2026-12-17
      price: 24.73
    - date: 2026-12-18
      price: 25.03

- type: bond
  name:
    zh: 禾原转债
    en: Heyuan convertible bond
  code: SAMPLE-CB
  outstanding: 20,000,000
  volume: 386,200
  turnover: 47,633,600
  history:
    - date: 2026-11-23
      price: 118.93
    - date: 2026-11-24
      price: 119.56
    - date: 2026-11-25
      price: 120.04
    - date: 2026-11-26
      price: 120.61
    - date: 2026-11-27
      price: 120.15
    - date: 2026-11-30
      price: 119.81
    - date: 2026-12-01
      price: 120.73
    - date: 2026-12-02
      price: 121.07
    - date: 2026-12-03
      price: 121.74
    - date: 2026-12-04
      price: 120.89
    - date: 2026-12-07
      price: 120.66
    - date: 2026-12-08
      price: 121.29
    - date: 2026-12-09
      price: 121.85
    - date: 2026-12-10
      price: 121.40
    - date: 2026-12-11
      price: 121.08
    - date: 2026-12-14
      price: 120.01
    - date: 2026-12-15
      price: 120.77
    - date: 2026-12-16
      price: 121.33
    - date: 2026-12-17
      price: 122.15
    - date: 2026-12-18
      price: 123.46
