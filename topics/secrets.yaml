name: Secrets and keys
priority: P0
type: Security
prose:
  subject: [secret, credential, encrypt*/decrypt*]
  titles: [secrets, encryption, credentials]
  sure:
    - api/private/secret/signing/encryption/master key
    - client/shared secret
    - key rotation/management
    - rotat* key/secret/credential
    - secret manager/store/management/storage
    - credential store/storage/provider/helper/process
    - stor*/sav* secret/credential/password
    - encrypt* at rest
    - keychain/keyring/kms/hsm
  supporting:
    - secret
    - credential
    - encrypt*
    - decrypt*
    - plaintext/cleartext
    - plain/clear text
    - vault
    - rotat*
    - leak*
    - redact*/masked
    - hashed
code:
  titles: [crypto]
  sure:
    - api/private/secret/signing/encryption key
    - api token
    - client secret
    - encrypt*
    - decrypt*
    - hmac
    - keyring/keychain/kms
    - invalid/bad/verify/valid/validate/check/missing signature
  supporting: [secret, cipher, nonce, salt, vault, redact*, signature]
  except: [let encrypt]
mission: Follow a secret through the product, and look for where it shows, lingers or cannot be replaced.
ideas:
  - try: Use a secret that is easy to search for, make the operation fail, and search logs, errors, addresses and stored files for it.
    expect: It is readable nowhere but in the place meant to keep it.
  - try: Start the product or the operation with the secret missing, empty and wrong.
    expect: It stops with a message that names the cause, and never carries on unprotected.
  - try: Replace the secret while the product is in use, then present the old one.
    expect: Work goes on with the new one, and the old one is refused once it is withdrawn.
  - try: After a change of key, read something that was encrypted before it. Then change one byte of it and read it again.
    expect: The first read succeeds, and the second fails without returning data.
    when: [encrypt*/decrypt*]
risk:
  title: A secret leaks, or cannot be replaced once it has
  whys:
    - A secret passes through configuration, requests and error handling, and one careless step writes it somewhere readable.
    - The feature works just as well when that happens, so functional tests stay green.
    - Whoever finds it gets all that it protects, for as long as it takes to notice and replace it.
  likelihood: Low
  severity: High
  testing: checklist
  mitigation: Trace a marked secret through logs, traffic and stored files, on failing paths too, and rehearse its replacement.
  activity: Secret trace
  entry: Test secrets are issued, and logs and traffic can be captured.
  exit: The marked secret is readable only where the design puts it, and one replacement has been rehearsed.
