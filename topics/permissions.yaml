name: Roles and permissions
priority: P0
type: Security
prose:
  subject: [permission, role, privilege, authoriz*/authoris*]
  titles: [roles, permissions, authorization/authorisation]
  sure:
    - role based
    - rbac/abac/acl
    - access control
    - admin/administrator/user/owner/viewer/editor role
    - admin/administrator/superuser/moderator can/may/only
    - only admin/administrator/owner/moderator/authorized/authorised
    - admin/administrator/administrative/elevated privilege/right/access/permission
    - non admin
    - assign*/grant*/revok*/chang* role/permission
    - role/permission check/assignment/matrix/level
    - roles and permissions
    - insufficient/required/without/lacks permission/privilege
    - unauthorized/unauthorised user/access
    - privilege escalation
    - tenant isolation
    - two/three/four/following roles
    - role of/is ... admin/administrator
  supporting:
    - role
    - permission
    - manag*/delet*/suspend*/ban ... user/account/member
    - only/restricted ... can/see/may
    - admin/administrator
    - privilege
    - authoriz*/authoris*
    - forbidden
    - 403
    - tenant
    - grant*
    - owner
    - denied/deny
  except: [access control allow/expose/request]
code:
  sure:
    - authorize/authorise/authorization/authorisation
    - permission
    - has perm
    - rbac/acl
    - superuser
    - is staff
    - privilege
    - forbidden
    - is/not/require*/only/user admin/administrator
    - admin/administrator only/required/access/right/role
    - has/user/require*/check/allowed role
    - require owner
    - access denied/control
    - not authorized/authorised
    - can access/edit/view/delete/manage/read/write/update
  supporting: [admin/administrator, role, owner, tenant, grant*, deny/denied, 403]
  except: [authorization header/code, file/dir permission]
mission: Look for anything that a person can see or do without the right to it.
ideas:
  - try: Take each action that needs a right, and send it directly as someone without that right, bypassing any screen that hides it.
    expect: Each is refused, and nothing changes.
  - try: As one user, put the id of something that is closed to you into each request that takes an id.
    expect: Nothing of it is shown or changed.
  - try: Take a right away from someone who is signed in and has the action open, then let them finish it.
    expect: The action is refused, at once or within a delay that the team has agreed.
  - try: Look for closed items in lists, counts, search results, exports and error messages.
    expect: None of them gives away what the person may not open.
  - try: Try to give yourself a higher role, including by adding the field to a request that edits your own details.
    expect: Your role stays as it was.
    when: [role]
  - try: Remove or demote the last administrator.
    expect: It is refused, or there is a known way to appoint another.
    when: [admin/administrator]
risk:
  title: Someone sees or changes what they have no right to
  whys:
    - A rule of access has to be enforced on every route to the same action or data, and one route is easily forgotten.
    - A tester who holds the right, or who only takes the usual way, never meets the route that does not check.
    - A person or a program could then read closed data or take a privileged action, and nothing would look broken.
  likelihood: Medium
  severity: High
  testing: checklist
  mitigation: Run a matrix of roles against guarded actions, and try each forbidden one by every route that leads to it.
  activity: Role matrix
  entry: A test account exists for each role, and the rights of each role are written down.
  exit: Every forbidden cell of the role matrix is refused.
