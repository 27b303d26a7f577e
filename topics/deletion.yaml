name: Deletion
priority: P1
type: Functional
prose:
  subject: [delet*]
  titles: [deletion, delete/deleting]
  sure:
    - permanently delet*/remov*/eras*
    - delet*/remov* permanently
    - soft/hard/bulk/cascad* delet*
    - account/data deletion
    - delet* account
    - confirm* delet*
    - delet* confirmation
    - cannot be undone
    - recycle bin
    - retention period/policy
    - purg*
  supporting: [delet*, trash, restor*, undo, irreversib*, confirm*, orphan*, retention, cascad*]
code:
  sure:
    - soft/hard/bulk/batch/cascade delete
    - purge/wipe/erase
    - delete from
    - deleted at
    - delete account/user/all/many
    - rmtree
  supporting: [delete*, destroy, trash, restore, cascade, retention, confirm*]
mission: Look for a deletion that takes too much, leaves something behind, or happens by accident.
ideas:
  - try: Make three similar items and delete the middle one. Look for it in every list, count, search and link.
    expect: It is gone from all of them, and the other two are unchanged.
  - try: Delete something that other things belong to or refer to.
    expect: It is refused, or those things are removed or kept by a stated rule, and nothing points at what is gone.
  - try: Open an item in two places, delete it in one, and then edit and delete it in the other.
    expect: The second place says that it is gone, and does not bring it back.
  - try: Delete an item, create another with the same name, and then restore the first.
    expect: The restored item is whole, and neither replaces the other unannounced.
    when: [restor*/undo/trash/soft]
  - try: Set up one item just inside the retention period and one just outside it, and let the clean-up run.
    expect: Only the one outside is removed.
    when: [retention/purg*]
risk:
  title: A deletion takes the wrong data, and it cannot be brought back
  whys:
    - What is deleted is tied to other data, so a deletion can reach too far or leave broken references behind.
    - A test that only sees the item disappear notices neither.
    - The owner finds the loss later, when there may be nothing left to restore from.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Delete items that have neighbours and dependants, and compare all the remaining data with a copy taken before.
  activity: Deletion checks
  entry: Test data has items that others refer to, and can be reset.
  exit: Each kind of deletion removes what the design says and nothing else.
