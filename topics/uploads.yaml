name: File uploads
priority: P1
type: Negative
prose:
  sure: [upload*, multipart form, attach* file/image/photo/document/pdf, file attachment/picker]
  supporting:
    - file
    - s3/bucket
    - file size/type/format
    - image/photo/picture/video/avatar
    - pdf/jpeg/jpg/png
    - mime/content type
    - mb/megabyte
    - attachment
    - drag and drop
    - virus/malware
    - thumbnail
    - filename
code:
  sure: [upload*, multipart/multer]
  supporting: [mime/mimetype, content type, filename, file name/size, attachment, extension, max size/bytes]
mission: Look for a file that gets in when it should not, is lost on the way, or does harm once it is stored.
ideas:
  - try: Upload an empty file, one at the size limit, and one just over it.
    expect: Each is either stored whole or refused with the reason.
  - try: Upload a file whose content does not fit its extension, such as a web page named `photo.png`, and open it afterwards.
    expect: It is refused or treated as plain data, and nothing in it runs.
  - try: Upload files named `../../a.txt` and `résumé (1).pdf`, and two different files with the same name.
    expect: Nothing is written outside the store, and no file replaces another unannounced.
  - try: Cut the connection halfway through an upload, then upload the file again.
    expect: No partial file is offered to anyone, and the second attempt succeeds.
  - try: Fetch an uploaded file by its address as someone who should not have it.
    expect: It is refused, unless the file is meant to be public.
risk:
  title: An uploaded file does harm, or is lost
  whys:
    - The sender chooses the name, size and content of an upload, and the product has to store all three and use them later.
    - Small, well-formed samples pass whether or not any of that is checked.
    - One crafted or oversized file could overwrite data, fill the storage or run in another user's session.
  likelihood: Medium
  severity: High
  testing: exploratory
  mitigation: Upload oversized, mislabelled, oddly named and interrupted files, and inspect what is stored and served back.
  activity: Upload session
  entry: The allowed types and sizes are written down, and sample files lie on both sides of each.
  exit: Every sample file is either stored whole or refused with its reason.
