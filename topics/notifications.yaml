name: Notifications
priority: P2
type: Functional
prose:
  subject: [notif*, reminder, alert]
  titles: [notification, reminders]
  sure:
    - push/email/sms/app/desktop notification
    - send/sends/sending/sent/receiv* email/sms/reminder
    - confirmation/verification/reminder/welcome/invitation/digest email
    - notif* by/via email/sms
    - email/reminder is/are sent
    - notification preference/setting/center/centre/channel
    - email template
    - unsubscribe link
  supporting: [notif*, email, sms, reminder, recipient, unsubscrib*, smtp, inbox, bounce*, digest, opt out]
code:
  sure:
    - send email/mail/sms/notification/reminder
    - mailer
    - smtp
    - sendgrid/twilio/mailgun/apns/fcm
    - push/email notification
    - email template
  supporting: [notif*, recipient, subject, unsubscribe, email, reminder]
mission: Look for a message that is missed, doubled, or sent to the wrong person.
ideas:
  - try: Cause one notification while a second, uninvolved person is set up to receive them too.
    expect: The right person gets exactly one, and the other gets none.
  - try: Use a name with an apostrophe, markup and non-Latin letters, and leave the optional details empty.
    expect: The message reads properly, with no unfilled placeholder, and its links lead to the right place.
  - try: Make delivery fail, cause a notification, and then let delivery recover.
    expect: The action itself is not lost, and the message is sent once or its failure is recorded.
  - try: Cancel or change the thing that a waiting message is about.
    expect: No message goes out that is no longer true.
  - try: Turn a kind of notification off, then cause it.
    expect: It is not sent, and the other kinds still are.
    when: [unsubscrib*/preference/setting, opt out]
risk:
  title: A message is missed, doubled or sent to the wrong person
  whys:
    - A message reaches its reader apart from the action that caused it, and often later.
    - The action looks successful whether or not the right message arrived.
    - People miss what they were relying on being told, and a message that went astray cannot be recalled.
  likelihood: Medium
  severity: Medium
  testing: checklist
  mitigation: Capture everything that is sent for each trigger, with delivery working and failing, and check the recipient, the count and the content.
  activity: Delivery checks
  entry: Outgoing messages are captured, and reach no real person.
  exit: Each trigger gives one correct message to each intended recipient, and none to anyone else.
