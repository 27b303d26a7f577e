const KINDS =
  'parcel invoice ticket voucher route depot pallet permit refund receipt locker booking contract shipment account report badge survey lesson roster'.split(
    ' ',
  );
const SORTS =
  'urgent weekly private shared foreign prepaid fragile seasonal internal digital bulk return express annual local guest partner trial priority standard'.split(
    ' ',
  );
const OWNERS =
  'retail harbour airport campus clinic museum factory library stadium theatre garage bakery studio market hostel quarry orchard ferry kiosk arena'.split(
    ' ',
  );

/** The words of the nth thing. The first 8,000 all differ. */
export function thing(n) {
  const pick = (words, step) => words[Math.floor(n / step) % words.length];
  return [pick(SORTS, 20), pick(OWNERS, 400), pick(KINDS, 1)];
}
