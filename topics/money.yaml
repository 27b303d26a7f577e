name: Payments and amounts
priority: P0
type: Functional
prose:
  subject: [money/monetary, currency/currencies, fee, price/pricing, billing/billed, tax/taxes]
  titles: [billing, checkout, pricing]
  sure:
    - payment
    - refund*
    - invoic*
    - credit/debit card
    - stripe/paypal
    - chargeback/payout
    - sales tax
    - vat
    - discount/promo/coupon code
    - order/cart/basket total
    - total price
    - billing cycle/period/address
    - prorat*
    - exchange rate
    - in app purchase
  supporting:
    - price/pricing
    - charge/charged
    - pay/paid/paying
    - billing/billed
    - currency/currencies
    - amount
    - tax/taxes
    - discount/coupon
    - checkout
    - purchas*
    - fee
    - receipt
    - subscription
    - transaction
    - balance
    - declined
code:
  titles: [pay, checkout, charge, ledger, withdraw*/deposit]
  sure:
    - payment/paid
    - refund*
    - invoice
    - price/pricing
    - discount/coupon
    - tax/taxes/vat
    - fee
    - billing
    - payout
    - subtotal
    - currency
    - cents
    - funds
    - overdraft
    - wallet
    - stripe/paypal
    - order/cart/basket total
    - credit limit
    - transfer money
    - insufficient/account/user/negative balance/credit
  supporting: [amount/total/cost, charge, balance, credits, pay, checkout, ledger, withdraw*/deposit]
mission: Look for any way in which the amount shown, the amount recorded and the amount that moves can differ.
ideas:
  - try: Use amounts that do not divide evenly, such as 10.00 in three parts, and compare every place that shows the total.
    expect: The parts add up to the total, to the smallest unit, everywhere.
  - try: Use an amount of zero, a negative one, a very large one, and one with too many decimal places.
    expect: Each is refused or handled by a stated rule, and none turns a charge into a credit.
  - try: Confirm one payment twice in quick succession. Then cut the connection just after confirming another, and try again.
    expect: Each is taken once, and the product's record agrees with the money that moved.
    when: [pay*/paid/charg*/checkout/purchas*]
  - try: Have a payment declined, and abandon another halfway.
    expect: Nothing is marked as paid or handed over, and the payer can try again.
    when: [pay*/paid/charg*/checkout/purchas*]
  - try: Refund part of a payment, then ask for more than what is left.
    expect: The refunds never add up to more than was paid.
    when: [refund*]
  - try: Apply a discount twice, after it has expired, and to a total that is smaller than the discount.
    expect: It counts only as its terms allow, and the total never falls below zero.
    when: [discount*/coupon/promo*]
  - try: Add up amounts in two currencies, one of which has no decimal places. Then change a rate, and look at an old record.
    expect: Every figure names its currency, none is added unconverted, and the old record keeps its original amount.
    when: [currency/currencies]
risk:
  title: The wrong amount is charged, recorded or shown
  whys:
    - Rounding, a mix of units, or a step that is repeated or cut short can each change an amount.
    - One clean run with a round figure meets none of those.
    - People pay or decide by a wrong figure, and each case has to be found and put right by hand.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Work out each kind of amount independently, with figures that are extreme or do not divide evenly, and compare with the product, also after a repeated or interrupted step.
  activity: Reconciliation
  entry: The rules of calculation and rounding are written down, and can be tried without real money.
  exit: In every recorded run, the product's amounts agree with those that were worked out independently.
