name: Sessions and tokens
priority: P0
type: Security
prose:
  titles: [session management, sessions]
  sure:
    - jwt
    - json web token
    - access/refresh/bearer/auth/authentication/authorization/session token
    - session cookie
    - authorization header
    - token expir*/revocation/lifetime/refresh/rotation
    - expired/revoked/invalid token/session
    - session expir*/timeout
    - revok* token/session
    - logout/signout
    - log*/sign* out
    - login/signin/authenticat* ... token
    - sign/signs/log/logs in ... token
    - token ... login/signin
    - token ... every/each request/call
  supporting: [token, session, cookie, expir*, revok*/revocation, bearer, authenticat*, 401, httponly/samesite/csrf]
  except: [syntax/invalid token tree/stream]
code:
  sure:
    - jwt
    - access/refresh/bearer/auth/session/reset token
    - csrf/xsrf
    - logout/signout
    - log/sign out
    - session cookie/expir*/timeout
    - token expir*
    - expired/invalid token/session
    - verify/validate/check/revoke token/session
    - token/session has/is expired
    - session/token expired
  supporting: [token, session, cookie, expir*, bearer, revok*, claims, 401]
mission: Look for a session or token that still works when it should not, or that stops working when it should.
ideas:
  - try: Use a token or session just before it expires, and again just after.
    expect: The first request is served. The second is served only after a renewal or a new sign-in.
  - try: Send a protected request with no token, with one character of it changed, and with one from another environment.
    expect: Each is refused, and returns no protected data.
  - try: Keep a copy of a token, then end the access behind it by signing out, revoking it or disabling the account. Use the copy.
    expect: It is refused, at once or within a delay that the team has agreed.
  - try: Search addresses, logs and error messages for a token that you have used.
    expect: It appears in none of them.
  - try: Renew one token from two clients at the same moment, then use the old one again.
    expect: The user keeps a working session, and a token that was replaced is refused.
    when: [refresh*/renew*/rotat*]
  - try: Send a token whose claims you have edited, and one whose algorithm is set to `none`.
    expect: Both are refused.
    when: [jwt, json web token]
risk:
  title: A stolen or stale token keeps working
  whys:
    - Whoever holds a token is taken for its owner, so expiry and revocation are all that end that trust.
    - Tests usually run with a fresh, valid token, and never see an expired, altered or revoked one being accepted.
    - Someone who has left, or who found a token in a log, could go on acting as its owner.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Send expired, altered and revoked tokens to each protected entry point, and search the logs for the tokens that were used.
  activity: Token checks
  entry: Testers can issue, expire and revoke tokens.
  exit: No protected entry point accepts an expired, altered or revoked token.
