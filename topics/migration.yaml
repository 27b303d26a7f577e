name: Data migration
priority: P0
type: Compatibility
prose:
  subject: [migrat*]
  titles: [migration]
  sure:
    - data/database/schema/db/storage migration
    - one time/off migration
    - migration script/job/tool
    - backfill*
    - dual writ*
    - cutover
    - migrat*/mov*/convert*/upgrad* existing/old/legacy/stored/all data/record/row/user/account/table
    - migrat* data/record/row/database/table
    - data/record/row/table move/moves/migrate/migrates from/to
    - new/another/different database
    - move/moves/moved/moving/migrat*/switch*/replac* ... to/with postgres*/mysql/mariadb/oracle/sqlite/mongo*/dynamodb/aurora/cassandra/spanner/firestore/cockroach*
    - data/record/row/table/database ... migrated/migrating
  except: [migration path/guide]
  supporting:
    - migrat*
    - database
    - mysql/mariadb/oracle/sqlite
    - mongo*/dynamodb/aurora/cassandra/spanner/firestore/cockroach*
    - postgres*
    - schema
    - existing data/record/row/user/table/database
    - legacy
    - rollback
    - roll* back
    - downtime
    - column
    - data loss
code:
  sure: [migration/migrate, backfill*, alembic/flyway/liquibase, alter table/column, drop/rename/add column, drop table]
  supporting: [schema, upgrade, downgrade, rollback, column, legacy, table]
mission: Look for data that is lost, doubled or changed on its way from the old form to the new.
ideas:
  - try: Migrate a copy of real data, then compare counts and a sample of records, field by field.
    expect: Every record is there once, with the same meaning.
  - try: Include untidy old records, with empty fields, duplicates, very long or non-Latin text, and references to things that are gone.
    expect: Each is migrated or reported, and none is dropped in silence.
  - try: Stop the migration halfway and start it again. Then run it once more after it has finished.
    expect: The result is the same as that of one clean run.
  - try: Create and edit records while the migration runs.
    expect: Each change is either refused or present afterwards.
  - try: Migrate, make a few changes, and then go back as the team would after a failed release.
    expect: The old version works with the data, and whatever is lost was known beforehand.
risk:
  title: Existing data is lost or corrupted in the migration
  whys:
    - Real data holds old and untidy records that test data lacks, and a migration can stop halfway through them.
    - A record that is dropped or altered raises no error, and may be missed only after the old copy is gone.
    - By then new work has been built on the damaged data, so a rollback no longer restores it.
  likelihood: High
  severity: High
  testing: checklist
  mitigation: Rehearse the migration on a copy of real data, with one interruption and one rollback, and compare the records before and after.
  activity: Migration rehearsal
  entry: A recent copy of real data is available, and the way back is written down.
  exit: Counts and sampled records match after the rehearsal, and the rollback has been run once.
