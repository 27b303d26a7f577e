name: Dates, times and schedules
priority: P1
type: Boundary
prose:
  subject: [calendar]
  sure:
    - time zone
    - timezone
    - daylight saving
    - dst
    - local time
    - leap year/day/second
    - cron expression/schedule
    - clock skew/drift
    - recurring event/task/meeting/schedule/appointment
    - business/working day
    - due date
  supporting:
    - utc
    - midnight
    - schedul*
    - calendar
    - timestamp
    - iso 8601
    - recurr*
    - overdue
    - start/end date/time
    - daily/weekly/monthly
    - clock
code:
  sure:
    - timezone/tzinfo/zoneinfo
    - time zone
    - dst
    - cron/crontab/rrule
    - start/end of day/week/month
    - leap year
    - due date
    - business day
  supporting: [utc, tz, midnight, schedul*, calendar, timedelta, datetime, weekday]
mission: Look for a moment at which the product and its user disagree about the day or the time.
ideas:
  - try: Put the user and the server in different time zones, and act just before and just after the user's midnight.
    expect: The day is the same in every place that shows or uses it.
  - try: Use times on the two nights when the clocks change, including the hour that is skipped and the one that repeats.
    expect: Nothing is skipped or done twice, and durations stay right.
  - try: Use the 31st of a month, 29 February and the turn of a year.
    expect: Each leads to a real date, by the same rule everywhere.
  - try: Keep the product stopped over a moment when something is due, then start it.
    expect: What was missed is done once or reported as missed.
    when: [schedul*/cron*/recurr*]
risk:
  title: Things happen on the wrong day or at the wrong hour
  whys:
    - Time zones, clock changes and month ends each break arithmetic that is right on an ordinary day.
    - Tests run in one zone on an ordinary day, so the fault waits for its date.
    - It then strikes everyone concerned at once, as missed deadlines, doubled runs or wrong records.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Set the clock to midnight, a clock change and a month end, with the user and the server in different zones.
  activity: Clock checks
  entry: Testers can set the clock and the time zone.
  exit: The results are right at midnight, at both clock changes and at a month end, in two zones.
