format: 1
# The held text has no rule on counting time, so the steps cite nothing, and no last day moves.
policies:
  calendar-days:
    labels: { en: Calendar days after the discovery of a breach; a weekend or holiday does not move the last day }
    units: [days]
    event_day: not_counted
    last_day_off: stays
    warnings:
      first_day: >-
        A breach is discovered on the first day that a workforce member or agent, other than the one who committed it,
        knew of it or with reasonable diligence would have. Notice is due without unreasonable delay, which can be sooner.
  after-year-end:
    labels: { en: Calendar days after the end of a year; a weekend or holiday does not move the last day }
    units: [days]
    event_day: not_counted
    last_day_off: stays
    warnings:
      first_day: >-
        A discovery before 11:00 UTC on 1 January is put in the year before. If it was already 1 January where the breach
        was discovered, the report is due a year later.
  after-statement:
    labels: { en: Calendar days after a law enforcement official's statement; the last day does not move }
    units: [days]
    event_day: not_counted
    last_day_off: stays
