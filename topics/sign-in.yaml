name: Sign-in
priority: P0
type: Security
prose:
  subject: [login/signin, password]
  titles: [login/signin, sign/signing/log/logging in, authentication]
  sure:
    - sign/signs/signing/log/logs/logging in with/using/via
    - login/signin page/form/screen/flow/attempt/endpoint/request
    - failed/invalid/successful login/signin/authentication
    - password reset/recovery
    - reset*/forgot* password
    - wrong/incorrect/invalid/valid password/credential
    - username/email/address and/or password
    - two/multi factor
    - mfa/2fa/totp
    - single sign on
    - sso/saml/oidc/openid
    - magic link
    - passkey/webauthn
    - account lockout
    - user authentication
  supporting:
    - password
    - login/signin
    - sign/signing/log/logging in
    - authenticate/authenticating/authentication
    - credential
    - username
    - sign up
    - register/registration
    - oauth*
    - identity provider
  # Every guarded feature sends strangers to the sign-in, and speaks of users who are "logged in" or "authenticated".
  except: [redirect* to login/signin]
code:
  titles: [auth, sign up, signup]
  sure:
    - login/signin
    - sign/signed/log/logged in
    - authenticat*/unauthenticated
    - unauthorized/unauthorised
    - password/passwd
    - credential
    - totp/otp/mfa
    - 2 fa
    - webauthn/passkey
    - oauth/oidc/saml
    - bcrypt/argon/scrypt
    - inactive/locked/disabled/suspended/banned user/account
    - user/account active/inactive/locked/disabled/suspended/banned
    - user/account is active/inactive/locked/disabled/suspended/banned
  supporting: [auth, username, signup, sign up, lockout, 401]
mission: Look for a way in without the right credentials, and for a way to shut out someone who has them.
ideas:
  - try: Sign in with a wrong secret for a real account, then with an account that does not exist.
    expect: Both are refused, and the answers do not tell which account exists.
  - try: Fail to sign in twenty times in a row, then sign in correctly.
    expect: Guessing is slowed or stopped, and the owner has a way back in.
  - try: Disable or delete an account, then try each way of signing in to it.
    expect: Every way is refused.
  - try: Open a protected address while signed out, then sign in.
    expect: Nothing protected shows before the sign-in, and the sign-in never leads on to another site.
  - try: Set a long password with spaces and non-Latin letters, then sign in with its last character changed.
    expect: Only the exact password is accepted.
    when: [password]
  - try: Ask for two password resets, use the newer one, then try both again.
    expect: Neither works any more, and the old password is refused.
    when: [reset*/forgot*/recover*]
  - try: Pass the first factor, then go straight to a protected address. Also send a used code again.
    expect: Both are refused.
    when: [factor, mfa/2fa/totp/otp]
  - try: Cancel at the identity provider, then return from it with the same callback address twice.
    expect: The cancelled attempt signs nobody in, and the callback works only once.
    when: [sso/saml/oidc/openid/oauth*, single sign on]
risk:
  title: An outsider signs in as a user, or a user is locked out
  whys:
    - Sign-in has side doors, such as recovery, repeated guesses and disabled accounts, which a successful sign-in never tries.
    - A door that is left open raises no error, so it is found by whoever goes looking for it.
    - That person gets all that the account can see and do, while a fault the other way shuts its owner out of everything.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Try every way of signing in with wrong, expired and disabled credentials as well as right ones.
  activity: Sign-in checks
  entry: Test accounts exist in each state, including a disabled one.
  exit: Every way of signing in accepts the right credentials and refuses wrong and disabled ones.
